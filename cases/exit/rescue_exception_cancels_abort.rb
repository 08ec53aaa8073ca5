# rescue Exception cancels abort.
# rules: exit.cancel
# requires: abort
begin
  abort
rescue Exception => error
  p error.class
end
