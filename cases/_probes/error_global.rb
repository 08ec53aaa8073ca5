# $! holds the exception being handled.
begin
  raise "probe"
rescue
  raise "no $!" unless $!
end
