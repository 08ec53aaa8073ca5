# A SystemExit can be kept and raised later.
# rules: exit.cancel
# requires: exit SystemExit
saved = begin
  exit 3
rescue SystemExit => error
  error
end
puts "in between"
raise saved
