# exit! raises TypeError for nil, and the program goes on.
# rules: exit.immediate-argument
# requires: exit!
begin
  exit! nil
rescue TypeError => error
  p error.class
end
