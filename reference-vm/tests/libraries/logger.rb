require "logger"
require "stringio"

output = StringIO.new
logger = Logger.new(output, level: :info, progname: "shop")
logger.debug { raise "not evaluated" }
logger.info("opened")
logger.warn("till") { { coins: 3 } }
logger.error(ArgumentError.new("bad price"))
logger.with_level(:debug) { logger.debug("now visible") }
puts output.string.gsub(/\d{4}-\d\d-\d\dT[\d:]{8}\.\d{6} #\d+/, "STAMP")

rotating = Logger.new("shop.log", 3, 200, formatter: ->(level, _, _, text) { "#{level} #{text}\n" })
20.times { rotating.info("sale number #{it}") }
rotating.close
Dir["shop.log*"].each { |name| p name, File.readlines(name).grep_v(/\A#/).last }
