# An external enumerator goes on in a handler from where the main program left it.
# rules: handler.ordinary-code
# requires: at_exit
numbers = [1, 2].each
p numbers.next
at_exit { p numbers.next }
