# A suspended frame resumes in its old body.
# rules: dispatch.running-method
# requires: Fiber
def step
  Fiber.yield
  :old
end

fiber = Fiber.new { step }
fiber.resume
def step
  :new
end

GC.start
p fiber.resume, step
