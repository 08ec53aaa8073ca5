# The EXIT trap still runs before wrapped handlers.
# rules: handler.wrapped-first handler.exit-trap
# requires: trap load __dir__
trap("EXIT") { puts "trap" }
load "#{__dir__}/_fixtures/registers.rb", true
