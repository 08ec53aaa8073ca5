# A method of the main program registers a wrapped handler when the wrapped file calls it.
# rules: handler.wrapped-extent
# requires: at_exit load __dir__
def register(label) = at_exit { puts label }
$action = proc { register("during the load") }
load "#{__dir__}/_fixtures/calls_action.rb", true
register("after the load")
