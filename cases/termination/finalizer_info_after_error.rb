# $! is nil in a finalizer after the main program failed.
# rules: termination.finalizer-error-info
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { p $! })
raise "failure"
