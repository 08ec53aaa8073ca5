# $! is nil in a finalizer after a handler called exit.
# rules: termination.finalizer-error-info
# requires: at_exit exit ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { p $! })
at_exit { exit 5 }
