# SystemExit.new takes a status, a message or both.
# rules: exit.system-exit-class
# requires: SystemExit
[SystemExit.new(2), SystemExit.new("text"), SystemExit.new(2, "text")].each do |error|
  p [error.status, error.success?, error.message]
end
