"""What a swap must keep. Each file is one guard, with a rule for each way of breaking it.

The planner, `check` and `grow` list the rules that they need, and run them with `protocol.first_objections`.
"""
