# A module's === can choose exceptions.
# rules: unwinding.rescue-matching
module Urgent
  def self.===(error) = error.message == "urgent"
end
["urgent", "other"].each do |text|
  raise text
rescue Urgent
  puts "matched"
rescue
  puts "passed over"
end
