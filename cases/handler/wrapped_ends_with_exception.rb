# A wrapped load that raises keeps its handler's priority and gives none to later ones.
# rules: handler.wrapped-extent
# requires: at_exit load __dir__
begin
  load "#{__dir__}/_fixtures/registers_then_raises.rb", true
rescue RuntimeError
  at_exit { puts "ordinary" }
end
