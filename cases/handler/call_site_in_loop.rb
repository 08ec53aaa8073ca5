# One at_exit call in a loop registers a handler for each pass.
# rules: handler.once-per-registration
# requires: at_exit
3.times { |index| at_exit { p index } }
