# A fiber cannot return from the method that resumes it.
# rules: thread.fiber-boundary
# requires: Fiber
def run
  Fiber.new { return :never }.resume
rescue LocalJumpError => e
  e.class
end
p run
