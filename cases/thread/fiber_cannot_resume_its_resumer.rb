# Resumes cannot form a cycle.
# rules: thread.fiber-boundary
# requires: Fiber
outer = Fiber.new do
  Fiber.new do
    outer.resume
  rescue FiberError => e
    p e.class
  end.resume
end
outer.resume
