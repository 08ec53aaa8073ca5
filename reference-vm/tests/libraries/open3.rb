require "open3"
require "shellwords"

output, errors, status = Open3.capture3("cat; echo warned >&2; exit 3", stdin_data: "x" * 200_000)
p output.size, errors, status.exitstatus
p Open3.capture2e({ "WORD" => "set" }, "echo $WORD #{"it's quoted".shellescape} >&2").first
Open3.popen2("tr", "a-z", "A-Z") do |input, result, waiter|
  input.puts "quiet"
  input.close
  p result.read, waiter.value.success?
end
Open3.pipeline_rw("sort", %w[uniq -c]) do |input, result|
  input.puts %w[b a b]
  input.close
  p result.read.shellsplit
end
