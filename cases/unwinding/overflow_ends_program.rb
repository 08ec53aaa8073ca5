# An unrescued overflow ends the program with status 1 after its handlers.
# rules: unwinding.stack-overflow
# requires: at_exit error_global
at_exit { p $!.class }
def dive = dive
dive
