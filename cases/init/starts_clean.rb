# The main file starts with no exception, no caller and no method.
# rules: init.clean-start
# requires: caller
p $!, caller, __method__
