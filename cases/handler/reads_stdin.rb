# Standard input is still open in a handler, with its buffer intact.
# rules: handler.ordinary-code
# requires: at_exit
# stdin: "one\ntwo\n"
p $stdin.gets
at_exit { p $stdin.gets }
