# A call site does not confuse a new class with a freed one that it had cached.
# rules: gc.running-code
def ask(object)
  object.answer
end
answers = Array.new(8) do |n|
  GC.start
  ask(Class.new { define_method(:answer) { n } }.new)
end
p answers
