thanks: '\btack\b'
