# The argument of a top-level return is evaluated and is not the status.
# rules: init.top-level-return
return p(3)
