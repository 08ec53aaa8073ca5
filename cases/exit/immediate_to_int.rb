# exit! converts its argument with to_int and wraps it.
# rules: exit.immediate-argument
# requires: exit!
status = Object.new
def status.to_int = 256 + 6
exit! status
