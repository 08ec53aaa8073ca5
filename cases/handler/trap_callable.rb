# Any object with a call method can be the EXIT trap.
# rules: handler.exit-trap-setting
# requires: trap
callable = Object.new
def callable.call(number) = p(number)
trap("EXIT", callable)
