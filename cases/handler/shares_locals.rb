# Handlers see each other's writes to a shared local.
# rules: handler.closure
# requires: at_exit
count = 0
at_exit { p count }
at_exit { count += 1 }
at_exit { count += 10 }
