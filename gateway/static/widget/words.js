// Everything that the widget itself says, as [English, Chinese].
import { config } from "./config.js";

const WORDS = {
  greeting: ["Hello! What can I help you with?", "您好！请问有什么可以帮您？"],
  open: ["Open chat", "打开在线客服"],
  close: ["Close chat", "收起对话"],
  unread: ["Open chat, {} unread", "打开在线客服，{} 条未读"],
  dismiss: ["Dismiss", "忽略"],
  messages: ["Messages", "消息记录"],
  latest: ["Go to the latest message", "查看最新消息"],
  message: ["Message", "消息"],
  write: ["Write a message…", "请输入消息…"],
  send: ["Send", "发送"],
  you: ["You", "我"],
  assistant: ["Assistant", "智能助手"],
  operator: ["Support", "人工客服"],
  bot: ["Automated assistant", "智能助手为您服务"],
  queued: ["Waiting for a person", "正在等待人工客服"],
  next: ["You're next in the queue", "下一位就是您"],
  place: ["You're number {} in the queue", "您排在第 {} 位"],
  human: ["You're chatting with {}", "{} 正在为您服务"],
  joined: ["{} joined the chat", "{} 已加入对话"],
  handedBack: ["You're back with the assistant", "已转回智能助手"],
  resolved: ["Marked as resolved", "问题已解决"],
  typing: ["{} is typing", "{} 正在输入"],
  sending: ["Sending…", "发送中…"],
  sent: ["Sent", "已发送"],
  waiting: ["Waiting to send", "等待发送"],
  failed: ["Not sent", "未发送"],
  edit: ["Edit", "重新编辑"],
  tooLong: ["A message can have at most {} characters.", "每条消息最多 {} 个字符。"],
  offline: ["Reconnecting… Your messages will be sent once we're back.", "正在重新连接…恢复后会自动发送您的消息。"],
  expired: ["Your sign-in has expired. Reload the page to go on.", "登录已过期，请刷新页面后继续。"],
  end: ["End chat", "结束对话"],
  reallyEnd: ["End this chat? Anything unfinished will be cancelled.", "确定结束对话吗？未办完的事项将被取消。"],
  reallyLeave: ["End this chat? You'll lose your place in the queue.", "确定结束对话吗？您将退出排队。"],
  stay: ["Keep chatting", "继续对话"],
  ended: ["You ended the chat", "您已结束对话"],
  rate: ["How did we do?", "您对本次服务满意吗？"],
  stars: ["{} out of 5", "{} 星"],
  comment: ["Anything to add? (optional)", "还有什么想说的？（选填）"],
  submit: ["Send rating", "提交评价"],
  skip: ["No thanks", "暂不评价"],
  rated: ["Thanks for your feedback!", "感谢您的评价！"],
  goodbye: ["Thanks for chatting with us.", "感谢您的咨询。"],
  restart: ["Start a new conversation", "开始新对话"],
};

export const say = (key, value) => WORDS[key][+(config.language === "zh")].replace("{}", () => value);

// The gateway explains in English only.
export const refusalOf = ({ message }) => say("failed") + (config.language === "en" ? `: ${message}` : "");

// The browser's own variety of the language decides between 3:05 PM and 15:05.
const locale = navigator.languages.find((tag) => tag.startsWith(config.language)) ?? config.language;
export const timeOf = new Intl.DateTimeFormat(locale, { timeStyle: "short" }).format;
export const dayOf = new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format;
