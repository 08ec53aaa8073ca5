# exit fires a raise event like any exception.
# rules: exit.exit-raises
# requires: exit TracePoint
TracePoint.new(:raise) { |event| p event.raised_exception.class }.enable
exit 3
