# The block itself runs, even if the Proc has its own call method.
# rules: handler.called-without-arguments
# requires: at_exit
handler = proc { puts "block" }
def handler.call = puts("singleton call")
at_exit(&handler)
