require_relative "_check"

time = Time.new(2024, 2, 29, 13, 5, 9.25r, "-03:30")
check time.inspect, "2024-02-29 13:05:09.25 -0330"
check [time.to_i, time.wday, time.yday, time.subsec], [1_709_224_509, 4, 60, 1/4r]
check time.getutc.to_s, "2024-02-29 16:35:09 UTC"
check Time.new("2024-02-29T13:05:09.25-03:30"), time
check time.iso8601(3), "2024-02-29T13:05:09.250-03:30"
check [time + 0.5 - time, time.round.sec, time.ceil.sec], [0.5, 9, 10]
check Time.utc(2023, "feb", 31), Time.utc(2023, 3, 3)
check Time.at(1/3r).utc.inspect, "1970-01-01 00:00:00 1/3 UTC"
check Time.at(-0.5).utc.to_a.first(6), [59, 59, 23, 31, 12, 1969]
check({ time => 1 }[time.getutc], 1)
check_raises(ArgumentError, "mon out of range") { Time.utc(2024, 13) }
check (Class.new(Time).at(0) + 1).class, Time
check [time.to_f, Time.at(2**40, 1/2r, :millisecond).to_f], [1_709_224_509.2499998, 2**40 + 0.0005]
check_raises(TypeError, "time + time?") { time + time }

{
  "%a %A %b %^B %#p" => "Thu Thursday Feb FEBRUARY pm", "%-m|%_m|%5d|%e|%j" => "2| 2|00029|29|060",
  "%I %l %L %6N %12N" => "01  1 250 250000 250000000000", "%z %:z %::z %_8z" => "-0330 -03:30 -03:30:00     -330",
  "%c" => "Thu Feb 29 13:05:09 2024", "%G-W%V-%u %U %W" => "2024-W09-4 08 09", "%% %Q %10A" => "% %Q   Thursday"
}.each { |format, text| check time.strftime(format), text }
check Time.utc(2021, 1, 3).strftime("%G %V"), "2020 53"

ENV["TZ"] = "EST5EDT,M3.2.0,M11.1.0"
check Time.local(2024, 7, 1).then { [it.zone, it.utc_offset, it.dst?] }, ["EDT", -14_400, true]
check Time.local(2024, 3, 10, 2, 30).hour, 3
check [nil, :dst].map { Time.new(2024, 11, 3, 1, 30, 0, it).zone }, %w[EST EDT]

# Any instant's fields lead back to it, and the next day is the next weekday.
random = Random.new(2)
200.times do
  moment = Time.at(random.rand(-10**12..10**12)).utc
  check Time.utc(*moment.to_a), moment
  check (moment + 86_400).wday, (moment.wday + 1) % 7
end

check_raises(ArgumentError, "unknown keywords: :a, :b") { Time.at(0, a: 1, b: 2) }

inexact = Class.new(Numeric) { def to_int = 1; def to_r = self }.new
check_raises(TypeError) { Time.at(inexact) }
check_raises(TypeError) { Time.at(0, in: inexact) }
