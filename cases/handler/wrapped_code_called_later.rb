# Code from a wrapped file registers an ordinary handler once the load is over.
# rules: handler.wrapped-extent
# requires: at_exit load __dir__
load "#{__dir__}/_fixtures/leaves_registrar.rb", true
$register.call
at_exit { puts "newer" }
