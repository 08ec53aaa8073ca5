# $VERBOSE and $DEBUG start as false.
# rules: init.warning-level
p $VERBOSE, $DEBUG
