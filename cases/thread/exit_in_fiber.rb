# exit in a fiber unwinds it and then its resumer.
# rules: thread.fiber-end
# requires: Fiber exit
begin
  Fiber.new do
    exit 4
  ensure
    puts "fiber"
  end.resume
ensure
  puts "resumer"
end
