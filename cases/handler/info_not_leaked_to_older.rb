# An exception that one handler rescued is not seen by the next.
# rules: handler.error-info-restored
# requires: at_exit exit
at_exit { p $!.class }
at_exit { raise "inner" rescue nil }
exit 3
