# A Symbol's Proc has no receiver to work on and raises ArgumentError.
# rules: handler.called-without-arguments
# requires: at_exit
at_exit { p $!.class }
at_exit(&:to_s)
