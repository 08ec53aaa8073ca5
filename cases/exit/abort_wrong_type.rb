# abort raises TypeError for a status or nil.
# rules: exit.abort
# requires: abort
[3, nil].each do |message|
  abort message
rescue TypeError => error
  p error.class
end
