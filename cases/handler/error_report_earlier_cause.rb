# A handler raises with a cause of its own, whose cause is the error of the handler before it.
# rules: handler.error-report-causes
# requires: at_exit
reports = []
collector = Object.new
collector.define_singleton_method(:write) { |*texts| reports.concat(texts) }
$stderr = collector
at_exit { p(%w[EARLIER INNER OUTER].map { |word| reports.join.split(word + " (", -1).size - 1 }) }
at_exit do
  raise "INNER"
rescue RuntimeError
  raise "OUTER"
end
at_exit { raise "EARLIER" }
