# A Ractor that fails unobserved leaves the status at 0.
# rules: ractor.at-termination
# requires: Thread Ractor
Ractor.new { raise "unobserved" }
Thread.pass until Ractor.count == 1
puts "main goes on"
