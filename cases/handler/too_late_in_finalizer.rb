# A handler registered by a finalizer at exit never runs.
# rules: handler.registered-too-late
# requires: at_exit ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { p at_exit { puts "never" }.class })
