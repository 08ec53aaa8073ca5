# A handler receives no arguments and no block.
# rules: handler.called-without-arguments
# requires: at_exit exit
at_exit { |*arguments, &block| p arguments, block }
exit 3
