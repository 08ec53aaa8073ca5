# exit unwinds the fiber that calls it and then each fiber that resumed it.
# rules: exit.exit-raises
# requires: exit Fiber
def inside_fiber(label)
  Fiber.new do
    yield
  ensure
    puts label
  end.resume
end
inside_fiber("outer") { inside_fiber("inner") { exit 3 } }
puts "never"
