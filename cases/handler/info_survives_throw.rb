# A throw that is caught inside a handler does not clear $! for later handlers.
# rules: handler.error-info-restored
# requires: at_exit exit catch
at_exit { p $!.class }
at_exit { catch(:done) { throw :done } }
exit 3
