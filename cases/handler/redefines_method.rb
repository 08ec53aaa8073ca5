# A method redefined by one handler is seen at a warm call site by the next.
# rules: handler.ordinary-code
# requires: at_exit
def state = :old
def report = p(state)
report
at_exit { report }
at_exit { def state = :new }
