# A handler from a wrapped load keeps its variables through collections.
# rules: handler.kept-alive handler.wrapped-first
# requires: at_exit load __dir__
load "#{__dir__}/_fixtures/wrapped_holder.rb", true
3.times do
  GC.start
  Array.new(100) { |n| [n.to_s, proc { n }] }
end
