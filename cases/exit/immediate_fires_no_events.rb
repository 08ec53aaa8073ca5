# exit! fires no raise or return event.
# rules: exit.immediate
# requires: exit! TracePoint
$stdout.sync = true
def leave = exit!(3)
TracePoint.new(:call, :return, :raise) { |event| p event.event }.enable
leave
