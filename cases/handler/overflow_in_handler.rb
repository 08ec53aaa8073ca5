# A stack overflow ends one handler only.
# rules: handler.exception-ends-one
# requires: at_exit
def descend = descend
at_exit { p $!.class }
at_exit { descend }
