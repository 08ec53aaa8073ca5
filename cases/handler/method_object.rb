# A Method converted with & works as a handler.
# rules: handler.called-without-arguments
# requires: at_exit
def farewell(word = "default") = puts(word)
at_exit(&method(:farewell))
