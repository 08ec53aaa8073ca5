# exit raises TypeError for nil and for a String.
# rules: exit.exit-argument
# requires: exit
[nil, "3"].each do |status|
  exit status
rescue TypeError => error
  p error.class
end
