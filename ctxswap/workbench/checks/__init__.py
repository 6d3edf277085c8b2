"""`ctxswap check`: all that is wrong or doubtful in a project, in one run."""

from ctxswap.workbench.checks.project import check_project

__all__ = ["check_project"]
