# exit! in a finalizer overrides a death by signal.
# rules: exit.immediate
# requires: exit! SignalException ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { exit! 6 })
raise SignalException, "TERM"
