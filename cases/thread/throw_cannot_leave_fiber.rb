# The resumer's catch is invisible in a fiber.
# rules: thread.fiber-boundary
# requires: Fiber catch
catch(:tag) do
  Fiber.new { throw :tag }.resume
rescue UncaughtThrowError => e
  p e.tag
end
