# A Proc keeps the locals of a suspended fiber that has itself become garbage.
# rules: gc.other-stacks
# requires: Fiber
def make(n)
  Fiber.new do
    text = "kept #{n}"
    Fiber.yield proc { text }
  end.resume
end
closures = Array.new(3) { |n| make(n) }
2.times { GC.start }
closures.each { |closure| puts closure.call }
