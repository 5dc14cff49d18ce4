BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE call (
	address VARCHAR NOT NULL, 
	phone VARCHAR NOT NULL, 
	room VARCHAR, 
	state TEXT NOT NULL, 
	started_at DOUBLE NOT NULL, 
	live_until DOUBLE, 
	PRIMARY KEY (address)
);
INSERT INTO "call" VALUES('call:CA00000000000000000000000000000001','+15555550108','QBWR','{"format":1,"address":"call:CA00000000000000000000000000000001","phone":"+15555550108","started_at":1800000000.0,"minutes":1,"room":"QBWR","seated":true,"step":"ended","prompt":{"words":["Hello, Rose!","Wendy is here.","We''re playing Apples to Apples, as soon as Wendy deals. Please stay on the line.","For the rules, press zero."],"wait":2,"keys":1,"gap":2,"numbers":[],"listen":false,"hints":[],"ending":"","turn":3,"lap":0},"held":"","tries":1,"wrong":0,"about":"","told":"We''re playing Apples to Apples, as soon as Wendy deals. Please stay on the line.","owed":"","extra":"","order":null,"page":"","actions":{},"read_to":0,"unsaid":[],"news":["Hello, Rose!","Wendy is here."],"telling":true,"retold":false,"tips":["For the rules, press zero."],"met":[1],"round":"","phase":"lobby","phase_at":1800000011.8571427,"warned":false}',1800000000.0,NULL);
CREATE TABLE contact (
	address VARCHAR NOT NULL, 
	room VARCHAR, 
	opted_out BOOLEAN NOT NULL, 
	heard INTEGER NOT NULL, 
	heard_at DOUBLE NOT NULL, 
	muddles INTEGER NOT NULL, 
	pending VARCHAR NOT NULL, 
	opened VARCHAR NOT NULL, 
	streak INTEGER NOT NULL, 
	texted_at DOUBLE NOT NULL, 
	missed BIGINT, 
	landline BOOLEAN, 
	PRIMARY KEY (address)
);
INSERT INTO "contact" VALUES('+15555550101',NULL,1,1,1800000000.0,0,'','',0,0.0,NULL,NULL);
INSERT INTO "contact" VALUES('+15555550102','CDTM',0,5,1800000000.0,0,'','CDTM.1.2.3:hand:2',8,1800000000.0,NULL,NULL);
INSERT INTO "contact" VALUES('+15555550103','CDTM',0,4,1800000000.0,0,'','CDTM.1.3.3:hand:3',8,1800000000.0,NULL,NULL);
INSERT INTO "contact" VALUES('+15555550104','CDTM',0,3,1800000000.0,0,'','CDTM.1.4.2:hand:4',6,1800000000.0,NULL,NULL);
INSERT INTO "contact" VALUES('+15555550105','QTRH',0,20,1800000000.0,0,'','QTRH.1.1.pick:38:1',19,1800000000.0,NULL,NULL);
INSERT INTO "contact" VALUES('+15555550106','QTRH',0,17,1800000000.0,0,'','QTRH.1.2.pick:38:2',17,1800000000.0,NULL,NULL);
INSERT INTO "contact" VALUES('+15555550107','QTRH',0,17,1800000000.0,0,'','QTRH.1.3.pick:38:3',18,1800000000.0,NULL,NULL);
INSERT INTO "contact" VALUES('web:fdf8b293459c99c3b8999c3d2713a93c','QBWR',0,1,1800000000.0,0,'','',0,0.0,NULL,NULL);
INSERT INTO "contact" VALUES('+15555550109','QBWR',0,1,1.80000001185714268679e+09,0,'','',0,0.0,NULL,NULL);
CREATE TABLE deck (
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	pack VARCHAR NOT NULL, 
	safe_pack VARCHAR NOT NULL, 
	red INTEGER NOT NULL, 
	green INTEGER NOT NULL, 
	filtered INTEGER NOT NULL, 
	allow_filtered BOOLEAN NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "deck" VALUES('ours','Ours','08f9516b97a58d0ff0231356','08f9516b97a58d0ff0231356',1,1,0,0);
CREATE TABLE fact (
	name VARCHAR NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "fact" VALUES('secret','9287502c2365c282bcafde0e1b7d95d64a313428334753250e3cb27d10608011');
CREATE TABLE line (
	number VARCHAR NOT NULL, 
	free_at DOUBLE NOT NULL, 
	PRIMARY KEY (number)
);
CREATE TABLE message (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	address VARCHAR NOT NULL, 
	room VARCHAR, 
	inbound BOOLEAN NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL
);
INSERT INTO "message" VALUES(1,'web:fdf8b293459c99c3b8999c3d2713a93c','QBWR',1,'Wendy',1800000000.0);
INSERT INTO "message" VALUES(2,'web:fdf8b293459c99c3b8999c3d2713a93c','QBWR',0,'Partyline: you''re the host, Wendy. Text DEAL when all are in. MENU lists commands. Msg&data rates may apply. STOP to opt out.',1800000000.0);
CREATE TABLE optout (
	digest VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "optout" VALUES('face0cae7932af83dc40660bc3f9fdbdc936906b48a6ccc1d2b49963a7ae859f');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	address VARCHAR NOT NULL, 
	line VARCHAR NOT NULL, 
	room VARCHAR, 
	body TEXT NOT NULL, 
	segments INTEGER NOT NULL, 
	ask_key VARCHAR, 
	status VARCHAR NOT NULL, 
	attempts INTEGER NOT NULL, 
	queued_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	attempted_at DOUBLE, 
	sid VARCHAR, 
	error INTEGER, 
	repeats INTEGER DEFAULT '0' NOT NULL
);
INSERT INTO "outbox" VALUES(1,'+15555550102','+15555550100','CDTM','Partyline: you''re the host, Ana. Text DEAL when all are in. MENU lists commands. Msg&data rates may apply. STOP to opt out.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000001f',NULL,0);
INSERT INTO "outbox" VALUES(2,'+15555550103','+15555550100','CDTM','Partyline: you''re in, Ben. Cards come soon. MENU lists commands. Msg&data rates may apply. STOP to opt out.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000002f',NULL,0);
INSERT INTO "outbox" VALUES(3,'+15555550104','+15555550100','CDTM','Partyline: you''re in, Cy. Cards come soon. MENU lists commands. Msg&data rates may apply. STOP to opt out.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000003f',NULL,0);
INSERT INTO "outbox" VALUES(4,'+15555550103','+15555550100','CDTM','Added the red card Uncle Bob''s Chili. You can add 4 more.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000004f',NULL,0);
INSERT INTO "outbox" VALUES(5,'+15555550102','+15555550100','CDTM','You judge FLAMMABLE. The cards will come to you.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000005f',NULL,0);
INSERT INTO "outbox" VALUES(6,'+15555550103','+15555550100','CDTM','Ana judges FLAMMABLE. Text a number:
1 Durian
2 Referees
3 Uncle Bob''s Chili
4 Powdered Wigs
5 The Sphinx
6 A Cracked Screen
7 Croissants',1,'CDTM.1.3.1:hand:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000006f',NULL,0);
INSERT INTO "outbox" VALUES(7,'+15555550104','+15555550100','CDTM','Ana judges FLAMMABLE. Text a number:
1 Humblebrags
2 A Blobfish
3 Lifeguards
4 Pillow Fights
5 T. Rex Arms
6 Double Rainbows
7 The Kids'' Menu',1,'CDTM.1.4.1:hand:4','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000007f',NULL,0);
INSERT INTO "outbox" VALUES(8,'+15555550103','+15555550100','CDTM','You played Durian.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000008f',NULL,0);
INSERT INTO "outbox" VALUES(9,'+15555550104','+15555550100','CDTM','You played Humblebrags.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000009f',NULL,0);
INSERT INTO "outbox" VALUES(10,'+15555550102','+15555550100','CDTM','You judge FLAMMABLE. Text the winner''s number:
1 Humblebrags
2 A Mummy Unraveling
3 Durian',1,'CDTM.1.2.1:judge:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000010f',NULL,0);
INSERT INTO "outbox" VALUES(11,'+15555550102','+15555550100','CDTM','You picked Humblebrags.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000011f',NULL,0);
INSERT INTO "outbox" VALUES(12,'+15555550103','+15555550100','CDTM','Cy won with Humblebrags. You judge BREEZY. The cards will come to you.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000012f',NULL,0);
INSERT INTO "outbox" VALUES(13,'+15555550102','+15555550100','CDTM','Cy won with Humblebrags. Ben judges BREEZY. Text a number:
1 Cat Videos
2 Beige
3 Rotary Phones
4 Gold Stars
5 Ironing Pleats
6 A Plunger
7 The Luge',1,'CDTM.1.2.2:hand:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000014f',NULL,0);
INSERT INTO "outbox" VALUES(14,'+15555550104','+15555550100','CDTM','You won! 1 of 3. Ben judges BREEZY (BET allowed):
1 Wet Cement
2 A Blobfish
3 Lifeguards
4 Pillow Fights
5 T. Rex Arms
6 Double Rainbows
7 The Kids'' Menu',1,'CDTM.1.4.2:hand:4','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000013f',NULL,0);
INSERT INTO "outbox" VALUES(15,'+15555550102','+15555550100','CDTM','You played Cat Videos.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000015f',NULL,0);
INSERT INTO "outbox" VALUES(16,'+15555550104','+15555550100','CDTM','You played Wet Cement.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000016f',NULL,0);
INSERT INTO "outbox" VALUES(17,'+15555550103','+15555550100','CDTM','You judge BREEZY. Text the winner''s number:
1 Cat Videos
2 Wet Cement
3 Lincoln''s Hat',1,'CDTM.1.3.2:judge:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000017f',NULL,0);
INSERT INTO "outbox" VALUES(18,'+15555550103','+15555550100','CDTM','You picked Cat Videos.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000018f',NULL,0);
INSERT INTO "outbox" VALUES(19,'+15555550104','+15555550100','CDTM','Ana won with Cat Videos. You judge FUSSY. The cards will come to you.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000019f',NULL,0);
INSERT INTO "outbox" VALUES(20,'+15555550102','+15555550100','CDTM','You won! 1 of 3. Cy judges FUSSY. Text a number (add BET to bet):
1 Golf Carts
2 Beige
3 Rotary Phones
4 Gold Stars
5 Ironing Pleats
6 A Plunger
7 The Luge',1,'CDTM.1.2.3:hand:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000020f',NULL,0);
INSERT INTO "outbox" VALUES(21,'+15555550103','+15555550100','CDTM','Ana won with Cat Videos. Cy judges FUSSY:
1 Hall Passes
2 Referees
3 Uncle Bob''s Chili
4 Powdered Wigs
5 The Sphinx
6 A Cracked Screen
7 Croissants',1,'CDTM.1.3.3:hand:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000021f',NULL,0);
INSERT INTO "outbox" VALUES(22,'+15555550102','+15555550100','CDTM','You played Golf Carts.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000022f',NULL,0);
INSERT INTO "outbox" VALUES(23,'+15555550105','+15555550100','QTRH','Partyline: you''re the host, Dee. Text DEAL when all are in. MENU lists commands. Msg&data rates may apply. STOP to opt out.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000023f',NULL,0);
INSERT INTO "outbox" VALUES(24,'+15555550106','+15555550100','QTRH','Partyline: you''re in, Eli. Cards come soon. MENU lists commands. Msg&data rates may apply. STOP to opt out.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000024f',NULL,0);
INSERT INTO "outbox" VALUES(25,'+15555550107','+15555550100','QTRH','Partyline: you''re in, Flo. Cards come soon. MENU lists commands. Msg&data rates may apply. STOP to opt out.',1,NULL,'sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000025f',NULL,0);
INSERT INTO "outbox" VALUES(26,'+15555550105','+15555550100','QTRH','Day 1, card 1 of 12. Text a number:
2 Blue
3 Black
4 Double Black x3
5 Pow
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.1.pick:1:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000026f',NULL,0);
INSERT INTO "outbox" VALUES(27,'+15555550106','+15555550100','QTRH','Day 1, card 1 of 12. Text a number:
1 Green x4
2 Blue x2
5 Pow
6 Yard Sale
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.2.pick:1:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000027f',NULL,0);
INSERT INTO "outbox" VALUES(28,'+15555550107','+15555550100','QTRH','Day 1, card 1 of 12. Text a number:
1 Green x2
4 Double Black
5 Pow
6 Yard Sale
9 Lift Beer x3
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.3.pick:1:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000028f',NULL,0);
INSERT INTO "outbox" VALUES(29,'+15555550105','+15555550100','QTRH','Day 1, card 2 of 12. Text a number:
1 Green
4 Double Black
5 Pow
6 Yard Sale
9 Lift Beer x3
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.1.pick:3:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000029f',NULL,0);
INSERT INTO "outbox" VALUES(30,'+15555550106','+15555550100','QTRH','Day 1, card 2 of 12. Text a number:
3 Black
4 Double Black x3
5 Pow
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.2.pick:3:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000030f',NULL,0);
INSERT INTO "outbox" VALUES(31,'+15555550107','+15555550100','QTRH','Day 1, card 2 of 12. Text a number:
1 Green x3
2 Blue x2
5 Pow
6 Yard Sale
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.3.pick:3:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000031f',NULL,0);
INSERT INTO "outbox" VALUES(32,'+15555550105','+15555550100','QTRH','Day 1, card 3 of 12. Text a number:
1 Green x2
2 Blue x2
5 Pow
6 Yard Sale
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.1.pick:5:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000032f',NULL,0);
INSERT INTO "outbox" VALUES(33,'+15555550106','+15555550100','QTRH','Day 1, card 3 of 12. Text a number:
4 Double Black
5 Pow
6 Yard Sale
9 Lift Beer x3
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.2.pick:5:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000033f',NULL,0);
INSERT INTO "outbox" VALUES(34,'+15555550107','+15555550100','QTRH','Day 1, card 3 of 12. Text a number:
4 Double Black x3
5 Pow
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.3.pick:5:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000034f',NULL,0);
INSERT INTO "outbox" VALUES(35,'+15555550105','+15555550100','QTRH','Day 1, card 4 of 12. Text a number:
4 Double Black x2
5 Pow
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.1.pick:7:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000035f',NULL,0);
INSERT INTO "outbox" VALUES(36,'+15555550106','+15555550100','QTRH','Double Black open: another scores 7. Day 1, card 4 of 12. Text a number:
1 Green
2 Blue x2
5 Pow
6 Yard Sale
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.2.pick:7:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000036f',NULL,0);
INSERT INTO "outbox" VALUES(37,'+15555550107','+15555550100','QTRH','Double Black open: another scores 7. Day 1, card 4 of 12. Text a number:
5 Pow
6 Yard Sale
9 Lift Beer x3
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.3.pick:7:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000037f',NULL,0);
INSERT INTO "outbox" VALUES(38,'+15555550105','+15555550100','QTRH','Double Black open: another scores 7. Day 1, card 5 of 12. Text a number:
6 Yard Sale
9 Lift Beer x3
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.1.pick:9:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000038f',NULL,0);
INSERT INTO "outbox" VALUES(39,'+15555550106','+15555550100','QTRH','Day 1, card 5 of 12. Text a number:
4 Double Black
5 Pow
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.2.pick:9:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000039f',NULL,0);
INSERT INTO "outbox" VALUES(40,'+15555550107','+15555550100','QTRH','Double Black open: another scores 7. Your Pow is waiting: next Run x3. Card 5/12:
2 Blue x2
5 Pow
6 Yard Sale
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.3.pick:9:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000040f',NULL,0);
INSERT INTO "outbox" VALUES(41,'+15555550105','+15555550100','QTRH','Yard Sale! Text the number of the Run to steal:
21 Eli''s Double Black
22 Flo''s Blue',1,'QTRH.1.1.sale:11:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000041f',NULL,0);
INSERT INTO "outbox" VALUES(42,'+15555550105','+15555550100','QTRH','You stole Eli''s Double Black. Day 1, card 6 of 12. Text a number:
2 Blue
5 Pow
6 Yard Sale
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.1.pick:13:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000042f',NULL,0);
INSERT INTO "outbox" VALUES(43,'+15555550106','+15555550100','QTRH','Robbed! Dee stole your Double Black. Day 1, card 6 of 12. Text a number:
9 Lift Beer x3
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.2.pick:13:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000043f',NULL,0);
INSERT INTO "outbox" VALUES(44,'+15555550107','+15555550100','QTRH','Day 1, card 6 of 12. Text a number:
5 Pow
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.3.pick:13:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000044f',NULL,0);
INSERT INTO "outbox" VALUES(45,'+15555550105','+15555550100','QTRH','Day 1, card 7 of 12. Text a number:
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.1.pick:15:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000045f',NULL,0);
INSERT INTO "outbox" VALUES(46,'+15555550106','+15555550100','QTRH','Day 1, card 7 of 12. Text a number:
5 Pow
6 Yard Sale
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.2.pick:15:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000046f',NULL,0);
INSERT INTO "outbox" VALUES(47,'+15555550107','+15555550100','QTRH','Your Pow is waiting: next Run x3. Day 1, card 7 of 12. Text a number:
9 Lift Beer x2
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.3.pick:15:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000047f',NULL,0);
INSERT INTO "outbox" VALUES(48,'+15555550105','+15555550100','QTRH','Trail Map! Row: 1 Blue, 2 Green, 3 Green, 4 Dbl, 5 Dbl, 6 Blue, 7 Map
Text an order like 3 1 2, or:
21 Best order: 13
22 Keep: 13',1,'QTRH.1.1.map:17:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000048f',NULL,0);
INSERT INTO "outbox" VALUES(49,'+15555550105','+15555550100','QTRH','Day 1, card 8 of 12. Text a number:
9 Lift Beer
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.1.pick:19:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000049f',NULL,0);
INSERT INTO "outbox" VALUES(50,'+15555550106','+15555550100','QTRH','Your Pow is waiting: next Run x3. Day 1, card 8 of 12. Text a number:
9 Lift Beer x2
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.2.pick:19:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000050f',NULL,0);
INSERT INTO "outbox" VALUES(51,'+15555550107','+15555550100','QTRH','Your Pow is waiting: next Run x3. Day 1, card 8 of 12. Text a number:
6 Yard Sale
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.3.pick:19:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000051f',NULL,0);
INSERT INTO "outbox" VALUES(52,'+15555550107','+15555550100','QTRH','Yard Sale! Text the number of the Run to steal:
21 Dee''s Green
22 Eli''s Green',1,'QTRH.1.3.sale:21:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000052f',NULL,0);
INSERT INTO "outbox" VALUES(53,'+15555550105','+15555550100','QTRH','Robbed! Flo stole your Green. Day 1, card 9 of 12. Text a number:
9 Lift Beer
11 Big Air x2
12 Après',1,'QTRH.1.1.pick:23:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000053f',NULL,0);
INSERT INTO "outbox" VALUES(54,'+15555550106','+15555550100','QTRH','Your Pow is waiting: next Run x3. Lift Beer streak of 2. Day 1, card 9 of 12. Text a number:
10 Shotski x2
11 Big Air
12 Après',1,'QTRH.1.2.pick:23:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000054f',NULL,0);
INSERT INTO "outbox" VALUES(55,'+15555550107','+15555550100','QTRH','You stole Dee''s Green. Day 1, card 9 of 12. Text a number:
9 Lift Beer
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.3.pick:23:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000055f',NULL,0);
INSERT INTO "outbox" VALUES(56,'+15555550105','+15555550100','QTRH','Lift Beer streak of 2. Day 1, card 10 of 12. Text a number:
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.1.pick:25:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000056f',NULL,0);
INSERT INTO "outbox" VALUES(57,'+15555550106','+15555550100','QTRH','Your Pow is waiting: next Run x3. Lift Beer streak of 2. Day 1, card 10 of 12. Text a number:
11 Big Air x2
12 Après',1,'QTRH.1.2.pick:25:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000057f',NULL,0);
INSERT INTO "outbox" VALUES(58,'+15555550107','+15555550100','QTRH','Day 1, card 10 of 12. Text a number:
10 Shotski
11 Big Air
12 Après',1,'QTRH.1.3.pick:25:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000058f',NULL,0);
INSERT INTO "outbox" VALUES(59,'+15555550105','+15555550100','QTRH','Lift Beer streak of 2. Day 1, card 11 of 12. Text a number:
11 Big Air
12 Après',1,'QTRH.1.1.pick:27:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000059f',NULL,0);
INSERT INTO "outbox" VALUES(60,'+15555550106','+15555550100','QTRH','Your Pow is waiting: next Run x3. Lift Beer streak of 2. Day 1, card 11 of 12. Text a number:
11 Big Air
12 Après',1,'QTRH.1.2.pick:27:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000060f',NULL,0);
INSERT INTO "outbox" VALUES(61,'+15555550107','+15555550100','QTRH','Day 1, card 11 of 12. Text a number:
11 Big Air
12 Après',1,'QTRH.1.3.pick:27:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000061f',NULL,0);
INSERT INTO "outbox" VALUES(62,'+15555550105','+15555550100','QTRH','Shotski! +3 each if you both agree, -3 alone. Who will you partner?
21 Anyone
22 Nobody
23 Only Eli
24 Only Flo',1,'QTRH.1.1.partners:30:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000062f',NULL,0);
INSERT INTO "outbox" VALUES(63,'+15555550106','+15555550100','QTRH','Shotski! +3 each if you both agree, -3 alone. Who will you partner?
21 Anyone
22 Nobody
23 Only Dee
24 Only Flo',1,'QTRH.1.2.partners:30:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000063f',NULL,0);
INSERT INTO "outbox" VALUES(64,'+15555550107','+15555550100','QTRH','Shotski! +3 each if you both agree, -3 alone. Who will you partner?
21 Anyone
22 Nobody
23 Only Dee
24 Only Eli',1,'QTRH.1.3.partners:30:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000064f',NULL,0);
INSERT INTO "outbox" VALUES(65,'+15555550105','+15555550100','QTRH','You scored 18 on day 1: 1st with 18. Day 2, card 1 of 12. Text a number:
1 Green x4
2 Blue
3 Black
4 Double Black
10 Shotski x2
11 Big Air x2
13 Avalanche',1,'QTRH.1.1.pick:32:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000065f',NULL,0);
INSERT INTO "outbox" VALUES(66,'+15555550106','+15555550100','QTRH','You scored 16 on day 1: 2nd with 16. Day 2, card 1 of 12. Text a number:
2 Blue x3
4 Double Black
9 Lift Beer x5
10 Shotski
12 Après x2',1,'QTRH.1.2.pick:32:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000066f',NULL,0);
INSERT INTO "outbox" VALUES(67,'+15555550107','+15555550100','QTRH','You scored 10 on day 1: 3rd with 10. Card 1/12:
1 Green x2
2 Blue x2
3 Black
7 Season Pass
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air x2',1,'QTRH.1.3.pick:32:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000067f',NULL,0);
INSERT INTO "outbox" VALUES(68,'+15555550105','+15555550100','QTRH','Day 2, card 2 of 12. Text a number:
1 Green
2 Blue x2
3 Black
7 Season Pass
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air x2',1,'QTRH.1.1.pick:34:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000068f',NULL,0);
INSERT INTO "outbox" VALUES(69,'+15555550106','+15555550100','QTRH','Day 2, card 2 of 12. Text a number:
1 Green x3
2 Blue
3 Black
4 Double Black
10 Shotski x2
11 Big Air x2
13 Avalanche',1,'QTRH.1.2.pick:34:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000069f',NULL,0);
INSERT INTO "outbox" VALUES(70,'+15555550107','+15555550100','QTRH','Day 2, card 2 of 12. Text a number:
2 Blue x2
4 Double Black
9 Lift Beer x5
10 Shotski
12 Après x2',1,'QTRH.1.3.pick:34:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000070f',NULL,0);
INSERT INTO "outbox" VALUES(71,'+15555550105','+15555550100','QTRH','Day 2, card 3 of 12. Text a number:
2 Blue
4 Double Black
9 Lift Beer x5
10 Shotski
12 Après x2',1,'QTRH.1.1.pick:36:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000071f',NULL,0);
INSERT INTO "outbox" VALUES(72,'+15555550106','+15555550100','QTRH','Day 2, card 3 of 12. Text a number:
2 Blue x2
3 Black
7 Season Pass
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air x2',1,'QTRH.1.2.pick:36:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000072f',NULL,0);
INSERT INTO "outbox" VALUES(73,'+15555550107','+15555550100','QTRH','Day 2, card 3 of 12. Text a number:
1 Green x2
2 Blue
3 Black
4 Double Black
10 Shotski x2
11 Big Air x2
13 Avalanche',1,'QTRH.1.3.pick:36:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000073f',NULL,0);
INSERT INTO "outbox" VALUES(74,'+15555550105','+15555550100','QTRH','Day 2, card 4 of 12. Text a number:
1 Green
2 Blue
3 Black
4 Double Black
10 Shotski x2
11 Big Air x2
13 Avalanche',1,'QTRH.1.1.pick:38:1','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000074f',NULL,0);
INSERT INTO "outbox" VALUES(75,'+15555550106','+15555550100','QTRH','Day 2, card 4 of 12. Text a number:
4 Double Black
9 Lift Beer x5
10 Shotski
12 Après x2',1,'QTRH.1.2.pick:38:2','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000075f',NULL,0);
INSERT INTO "outbox" VALUES(76,'+15555550107','+15555550100','QTRH','Day 2, card 4 of 12. Text a number:
2 Blue
3 Black
7 Season Pass
8 Trail Map
9 Lift Beer x2
10 Shotski
11 Big Air x2',1,'QTRH.1.3.pick:38:3','sent',1,1800000000.0,NULL,1800000000.0,'SM0000000000000000000000000000076f',NULL,0);
INSERT INTO "outbox" VALUES(77,'+15555550109','+15555550100','QBWR','Partyline: you''re in, Gus. Cards come soon. MENU lists commands. Msg&data rates may apply. STOP to opt out.',1,NULL,'queued',0,1.80000001185714268679e+09,1.80000001185714268679e+09,NULL,NULL,NULL,0);
CREATE TABLE pack (
	id VARCHAR NOT NULL, 
	body TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pack" VALUES('08f9516b97a58d0ff0231356','[[["Wet Cement","Mind the step."]],[["Squelchy",""]]]',0.0);
INSERT INTO "pack" VALUES('575beecb46225d8cbb7aac40','[[["A Baby Dragon","Burp it facing away from the curtains."],["A Baby Rhino","Adorable until it wants a running hug."],["A Bat Indoors","Dad has a colander on his head and a plan."],["A Bath Spider","It was here first, and it has more legs to stand on."],["A Bee in the Car","Four adults have never agreed on anything so fast."],["A Black Sheep","Has the best stories at the reunion."],["A Blobfish","You try looking nice after that commute."],["A Bored Cat","That vase has been on the shelf long enough."],["A Chatty Mime","Thirty years of material, and it''s all coming out now."],["A Cracked Screen","Every photo now features a spiderweb."],["A Creepy Doll","Good news: she found her own way back from the thrift shop."],["A Cyclops","Winking or blinking? We may never know."],["A Dog in Boots","Walking like the floor just asked a personal question."],["A Dropped Cone","A dark day for you, a national holiday for ants."],["A Fake Fern","Thriving, after three years of faithful watering."],["A Fallen Souffle","Who slammed that door?"],["A Giant Squid","Plenty of ink, and still it never writes."],["A Giant Yarn Ball","We drove five hours, so you will walk around it twice."],["A Goat in Pajamas","Ready for bed, as soon as it finishes eating them."],["A Grumpy Toad","Not a prince. Stop asking."],["A Hermit Crab","The last one among us who can afford to move house."],["A Homesick Martian","Found staring at a brick for hours."],["A Huge Burrito","Seven pounds, two ounces. Both doing well."],["A Judgy Llama","Looks you up and down, and keeps on chewing."],["A Leaky Faucet","Plink. Go on, try to sleep. Plink."],["A Lone Balloon","Still wandering the hall at knee height, weeks later."],["A Lone Sock","Still sets the table for two."],["A Lost Penguin","Overdressed, and asking the way to the ice."],["A Lost Sneeze","It was right there. You''d made the face and everything."],["A Moody Goldfish","Stormed off, and is now coming back around."],["A Moose","Wearing the coat rack it walked through."],["A Mummy Unraveling","Shut one loose end in the door, and there goes the dynasty."],["A Mystery Stain","The rug goes here now."],["A Nosy Owl","Only one question, and it won''t let it go."],["A Platypus","Assembled on a Friday from whatever was left."],["A Plunger","Never invited, always there for you."],["A Polite Ghost","Boo, if it''s not a bad time."],["A Queen Bee","Fifty thousand children and not one of them calls."],["A Really Good Box","The blender broke years ago. This stays."],["A Ripe Avocado","Available Tuesday from 2:10 to 2:14."],["A Rude Parrot","Now where could he have picked that up, Grandma?"],["A Rusty Knight","Has been saluting since the rain on Tuesday."],["A Sad Snowman","It''s March, and he''s read the forecast."],["A Scenic Overlook","Everybody out. Look at it. Everybody in."],["A Seasick Sailor","Has seen all seven seas, looking straight down."],["A Secret Recipe","Guarded for generations, and on the back of the box."],["A Shy Skunk","Please, nobody throw it a surprise party."],["A Sloth Race","Results expected by spring."],["A Smug Goose","Knows what it did. Would do it again."],["A Snoring Pug","Twelve pounds of dog, forty horsepower of noise."],["A Stubborn Mule","Has heard your proposal and will be standing here."],["A Stuck Jar Lid","Five people have now loosened it."],["A Stuck Ring","Fetch the butter and tell the jeweler we''ll take it."],["A Swan Attack","Ballet left this part out."],["A Tiny Salad","The waiter''s description was more filling."],["A Tired Genie","Let me guess. More wishes."],["A Very Long Cat","You''ve been lifting for a while and the feet are still down."],["A Warm Bus Seat","A little gift from a previous administration."],["A Wet Dog","Saving the big shake until you''re closer."],["A Wizard''s Intern","The good news is that the frog can still sign things."],["A Yeti","Abominable? You haven''t even met him."],["Accordions","A piano and a suitcase, having a disagreement."],["Ada Lovelace","Wrote the program, then waited a century for the computer."],["Air Guitar","Never needs tuning, easy to pack."],["Air Mattresses","A slow elevator to the floor."],["Airline Food","Chicken or pasta? Even afterward, hard to say."],["Alien Tourists","Take us to your gift shop."],["Alpacas","Somebody pulled a sheep by the head."],["An Empty Roll","One square left, so technically not their job."],["An Escaped Gerbil","He lives in the walls now. We hear he''s doing well."],["An Old Tortoise","Has outlived three owners and is eyeing a fourth."],["Anglerfish","Brought its own night-light, and really shouldn''t have."],["April Fools","This card is worth ten points."],["Archimedes","Had one good bath and told the whole town."],["Armpit Noises","The instrument you can''t leave on the bus."],["Auctioneers","You scratched your nose and now you own a tractor."],["Autocorrect","Always there to kelp."],["Awkward Hugs","One went for a handshake. It''s still in there."],["Axolotls","Smiling like they didn''t hear the question."],["Baby Goats","Popcorn with hooves."],["Baby Showers","Thirty adults screaming at a tiny sock."],["Baby Talk","Who has a law degree? You do! Yes, you do!"],["Babysitters","Fourteen years old and somehow in charge."],["Bach","Twenty children. No wonder he played the loudest thing."],["Backyard Hens","That first egg only cost nine hundred dollars."],["Bad Magicians","Is THIS your card? How about this? This one?"],["Badminton","Swing with all your might. Watch it go four feet."],["Bags of Bags","Kept under the sink for the coming bag emergency."],["Baguettes","No grocery bag in a movie may travel without one."],["Bake Sales","Twelve dollars of ingredients, sold for five."],["Baked Beans","Dinner now, concert later."],["Ball Pits","No one has ever seen the bottom."],["Banjos","Just try to give bad news on one."],["Baristas","Large latte for Brain? Is there a Brain here?"],["Bath Mats","The towel that got demoted."],["Beanbag Chairs","Getting in takes a second. Getting out takes a friend."],["Bear Hugs","Check first whether it''s a figure of speech."],["Bed Head","Styled overnight by a team of pillows."],["Beige","For those who find gray a bit much."],["Belly Buttons","Where lint goes to retire."],["Belly Flops","The pool applauds exactly once."],["Big Sisters","Management, self-appointed."],["Bigfoot''s Cousin","Mediumfoot would also like to be looked for."],["Bird-Watching","The birds have started keeping notes on you."],["Black Ice","Surprise! You''re a figure skater."],["Blackbeard","Dreaded the day he''d be Graybeard."],["Blacksmiths","Finally, a job where hitting it is the answer."],["Blanket Forts","No grown-ups, unless bearing grilled cheese."],["Blimps","For when it absolutely has to get there eventually."],["Blue Cheese","How would you know if it went bad?"],["Book Clubs","Eight people, one reader, three dips."],["Book Reports","This book had many themes, and also pages."],["Bouncy Castles","Never once held against a siege."],["Bow Ties","Gift wrap for professors."],["Bowling Shoes","Still warm!"],["Brain Freeze","Your skull would like you to slow down."],["Bran Muffins","Cupcakes that went into accounting."],["Bridesmaids","You can totally wear it again, if you become a lampshade."],["Bridge Trolls","Old-fashioned enough to be rude in person."],["Brown Bananas","Telling everyone they''re going into bread."],["Brunch","Oversleeping, with a reservation."],["Bubble Baths","Everyone deserves a beard now and then."],["Bubble Tea","Nothing says refreshment like a surprise in the straw."],["Bubble Wrap","The vase was nice too."],["Buffering","The joke will be with you in a mo..."],["Buffets","Where shrimp and pudding finally share a plate."],["Bug Spray","The mosquitoes call it dressing."],["Bumper Cars","The one place Grandma signals before ramming you."],["Bunk Beds","Good morning! Bonk."],["Bunny Slippers","Hard to win an argument in."],["Burnt Toast","Scrape it over the sink and tell no one."],["Burpees","Lie down, change your mind, repeat."],["Butlers","Tired of being the first one everybody suspects."],["Cactus Hugs","You''ll be thinking of it for weeks."],["Caesar''s Legacy","Conquered Gaul, remembered as a salad."],["Calling Teacher Mom","Well, it was a nice school while it lasted."],["Campfire Smoke","Switch seats all you want. It has chosen you."],["Canceled Plans","Oh no, what a shame, said the pajamas."],["Candy Corn","Traffic cones for mice, and about as tasty."],["Canoes","The fastest way to learn if the marriage will last."],["Caps Lock","SORRY TO HEAR ABOUT YOUR HAMSTER."],["Captain Ahab","Might have been happier with golf."],["Capybaras","Nothing has bothered them since the Ice Age."],["Car Alarms","Alerting the whole block that a leaf has landed."],["Car Washes","A sea monster attack with a wax finish."],["Cargo Shorts","The keys are in here somewhere. Give him an hour."],["Carolers","Now you have to stand there for all twelve days."],["Cartwheels","You could do one in 1998. Don''t check."],["Castle Moats","The original \"do not disturb.\""],["Casual Friday","Now we''ve all seen the manager''s knees."],["Cat Hair","A fabric, a garnish, a way of life."],["Cat Videos","What the greatest network in history is for."],["Catapults","Same-day delivery, twelfth century."],["Cave Painters","The last kids praised for drawing on the walls."],["Caveman Soup","Ingredients: hot, rock."],["Centaurs","See a doctor, then a vet for a second opinion."],["Centipedes","Ready to leave as soon as they get their shoes on."],["Chain Mail","A sweater knitted by a blacksmith."],["Chalk Squeaks","You felt that in your fillings just reading it."],["Chameleons","There are six on this card."],["Charades","Doing the same gesture harder won''t help, Dad."],["Charles Dickens","Never used one orphan where three would do."],["Chatty Dentists","Both hands in your mouth. So, how was Portugal?"],["Cheap Kites","Twenty minutes of running to decorate a tree."],["Cheese Cubes","The reason anybody came to the art opening."],["Chess Club","Where the horsey has a proper name, apparently."],["Chimney Sweeps","Far less rooftop dancing than advertised."],["Chopsticks","Dinner, one grain at a time."],["Church Giggles","Nothing has ever been funnier, or less allowed."],["Cicadas","Seventeen years to think of something to say, and it''s AAAAA."],["City Pigeons","They live downtown and have never once paid rent."],["Class Reunions","Who invited all these old people?"],["Claw Machines","The weakest handshake in town."],["Cliffhangers","And the funniest thing about this card is..."],["Cling Wrap","Sticks to everything except the bowl."],["Clipboards","Carry one and you can walk in anywhere."],["Clipping Coupons","Spent forty dollars to save thirty cents."],["Clumsy Ninjas","You''ll never see them coming. You''ll hear the lamp."],["Coat Hangers","Take one and the whole family comes along."],["Coconuts","Nature could not have said \"keep out\" more clearly."],["Cold Feet","Seeking warm calves. Will not ask first."],["Cold Pizza","Breakfast, for those who planned ahead by accident."],["Cold Showers","Suddenly you can hit the high notes."],["Coleslaw","Comes with the meal, leaves with the plate."],["Comb-Overs","Six brave hairs doing the work of thousands."],["Comets","Drops by every 76 years and won''t even sit down."],["Compost","Garbage you''re allowed to brag about."],["Conga Lines","You were only trying to get to the restroom."],["Cookie Dough","The recipe makes 24. You will bake 9."],["Cooties","Still no cure, apart from a circle and a dot."],["Corduroy","Zwip, zwip, here comes the geography teacher."],["Corn Dogs","Finally, dinner with a handle."],["Corn Mazes","Paying to be outsmarted by a vegetable."],["County Fairs","If it holds still, they''ll fry it."],["Court Jesters","One bad review and that''s that."],["Covered Wagons","Six months of \"Are we there yet?\""],["Crabgrass","The only thing you ever grew, and it''s in the driveway."],["Crawl Spaces","Something just blinked."],["Creaky Knees","Standing up, now in surround sound."],["Creaky Stairs","Sworn to report all midnight snacks."],["Crispy Bacon","The only alarm clock that works on teenagers."],["Croissants","Half for you, half for your sweater."],["Crop Circles","They crossed the galaxy to doodle in the wheat."],["Crossing Guards","Stopping ten-ton trucks with a lollipop."],["Crow Grudges","Its grandchildren have been shown your picture."],["Cruise Ships","A buffet that occasionally sees land."],["Cuckoo Clocks","What if the time were shouted by a bird?"],["Curling","Housework, at the Olympic level."],["Cursive","A secret code known only to grandparents."],["Dachshunds","The back half will be along shortly."],["Dad Jokes","The groan is how he knows it''s working."],["Dad''s Whistle","Three other families also came to the car."],["Dandelions","Your wish is your neighbor''s weekend."],["Daylight Saving","The oven clock is finally right again."],["Dead Batteries","Back in the drawer, in case they feel better."],["Decaf","All the stained teeth with none of the point."],["Deck Chair Wars","That towel has been sunbathing alone since five."],["Deja Vu","Haven''t you played this one already?"],["Desert Islands","And you brought three books instead of a boat."],["Detention","A quiet hour with no phone. Adults would pay."],["Deviled Eggs","Nobody eats six eggs, unless they''re cut in half."],["Dial-Up","The sound of two robots falling downstairs."],["Dibs","The highest law in the land."],["Dioramas","Ancient Rome, size 9 wide, due tomorrow."],["Disco Balls","A mirror that fell apart and made the best of it."],["Distant Thunder","Why there''s a Great Dane in the bathtub."],["Dodos","They seemed like such nice sailors."],["Doilies","Heaven forbid the vase should touch the table."],["Don Quixote","Leading critic of wind power."],["Doorbells","The dog has trained all its life for this."],["Doorway Dances","Left. Right. Left. We may as well pick a song."],["Double Rainbows","Now the sky is just showing off."],["Dragon Hiccups","We''ve lost the barn, the mill and most of Wales."],["Drain Hair","Pull gently. It may be somebody."],["Drizzle","Rain that isn''t really applying itself."],["Drum Kits","A gift from an uncle who lives far away."],["Dryer Lint","Your favorite sweater, leaving a bit at a time."],["Ducklings","The only ones who ever really walked single file."],["Duct Tape Repairs","A temporary fix, now in its twelfth year."],["Dumplings","Gifts where you get to eat the wrapping."],["Dung Beetles","And you thought your job was uphill."],["Durian","Tastes of custard, smells of eviction."],["Dust Bunnies","Breeding under the bed, as bunnies will."],["Earmuffs","Headphones that only play warm."],["Eclipses","The event of the decade. Don''t look at it."],["Egg Hunts","Hid twelve, found eleven. We''ll know by June."],["Egg Salad","A bold thing to open on a bus."],["Emus","All of the dinosaur, none of the dignity."],["Envelope Cuts","The tree''s revenge."],["Evil Twins","The goatee really should have tipped us off."],["Exact Change","Hold on, I have a penny in my other coat."],["Excalibur","Arthur''s uncle loosened it first."],["Extra Innings","In case four hours felt rushed."],["Eye Exams","Better like this, or like this? You''re failing, aren''t you?"],["Eye Rolls","A teenager''s complete sentence."],["Fake Laughs","Please don''t let that have been a question."],["Fake Mustaches","Who is this stranger, and where did Carl go?"],["Fake Pockets","Someone sewed a lie onto your pants."],["Family Photos","Stop crying and look like we do this all the time."],["Fanny Packs","Laugh all you like. Who has the tissues?"],["Fax Machines","Kept alive by one doctor''s office."],["Fencing","Angry beekeepers settling things."],["Ferris Wheels","A line that goes up in the air and back."],["Field Trips","Left with 28 kids, came back with 29."],["Fine Print","By reading this you have agreed to mow our lawn."],["Finger Paint","Also elbow paint, hair paint and dog paint."],["Fire Drills","The one time you meet the third floor."],["Fireflies","Imagine your tail lighting up whenever you had a thought."],["First Birthdays","Turning one, and already trashing the venue."],["Fish Sticks","From the rectangular part of the fish."],["Fitted Sheets","Fold twice, lose heart, roll into a ball."],["Flat Soda","It had such a bubbly personality once."],["Flip-Flops","The shoe that announces its own name."],["Floor Candy","The five-second rule is under appeal."],["Floppy Disks","Look, somebody made a model of the save button."],["Flossing","Daily, since the day before the appointment."],["Flower Girls","All the petals in one heap, and then a sit-down."],["Flying Carpets","No seat belts, and you have to vacuum the plane."],["Foam Fingers","Optimistic, for a team in ninth."],["Folding Maps","Opened in 1994 and not folded since."],["Fondue","Somebody''s bread has been down there since 1974."],["Food Courts","The verdict is orange chicken."],["Food Critics","Toddlers with a thesaurus."],["Forecasters","Wrong again, and back tomorrow in a nicer tie."],["Forgotten Lines","To be, or... sorry, what was the other one?"],["Fortune Cookies","You will soon be asked to pay for dinner."],["Fossil Beds","Lie still long enough and you too can be in a museum."],["Freezer Surprise","It''s either chili or peaches. We''ll know at six."],["Fridge Magnets","All that power, and we use it to hold up coupons."],["Fruit Flies","You bought one banana and founded a civilization."],["Funnel Cake","Don''t inhale, and don''t wear black."],["Funny Bones","Everyone''s laughing except the owner."],["Futons","Uncomfortable in two exciting positions."],["Galileo","Broke the news that it doesn''t all revolve around us."],["Garage Bands","On tour as soon as Mom needs to park."],["Garden Slugs","Snails between apartments."],["Gargoyles","Their mothers warned them it would stick that way."],["Garlic Breath","No vampires for miles. No anybody, really."],["Gas Station Sushi","Caught fresh off Exit 14."],["Gate Changes","Kindly sprint to the next county."],["Gelatin Salad","The carrots never saw it coming."],["Geysers","The planet laughed while drinking milk."],["Ghost Peppers","They come back to haunt you."],["Ghost Towns","Parking has never been easier."],["Gift Socks","Tragic at eight, thrilling at forty."],["Giraffe Necks","This morning''s hot tea arrives iced."],["Glaciers","Still ahead of the line you picked."],["Gladiators","Tough crowd, tougher cats."],["Glass Slippers","Fit perfectly, yet somehow fell off."],["Gold Stars","You''d still do almost anything for one."],["Goldilocks","Broke in, then left reviews."],["Golf Carts","Grandpa''s second racing career."],["Goosebumps","Your body fluffing fur it no longer has."],["GPS Detours","In 200 feet, turn left into the lake."],["Graduation","Three hours in a shower curtain for four seconds of fame."],["Grandma''s Portions","You said \"no more,\" so she only gave you three."],["Grandpa''s Shed","Every screw since 1961, filed by jam jar."],["Grandpa''s Texts","Dear Sam, OK. Sincerely, Grandpa."],["Grapefruit","The only breakfast that aims for the eye."],["Great-Aunts","Guard your cheeks."],["Group Chats","Eighty messages later, still no restaurant."],["Group Projects","Four names on the cover, one person awake."],["Guilt Trips","No, you go have fun. I''ll sit here in the dark."],["Guinea Pigs","Potatoes that scream when the fridge opens."],["Gummy Worms","Someone decided that bears weren''t appetizing enough."],["Gutter Balls","And now the long walk back to your friends."],["Gutter Gunk","The roof has been making soup."],["Gym Class","Where the rope was, and where you were not going."],["Haggis","Enjoy it first, look it up after."],["Hailstones","The only thing measured in sporting goods."],["Hairballs","Forty feet of tile, and she ran for the rug."],["Halftime Oranges","Down eleven to nothing, with excellent vitamin C."],["Hall Passes","Diplomatic immunity on a block of wood."],["Hamlet","Could not be trusted to pick a restaurant."],["Hammocks","Total peace, between two undignified struggles."],["Hamster Wheels","Six miles a night and still in Kevin''s bedroom."],["Hand Dryers","A short, loud pause before wiping them on your jeans."],["Hand Models","Sorry, can''t help with the dishes. Career."],["Hand-Me-Downs","Your name is Tom. The collar says Denise."],["Hayrides","All the itch of farming, at four miles an hour."],["Heat Waves","Just checking on the frozen peas again."],["Helmet Hair","The helmet is gone. Its memory lives on."],["Henry VIII","The wedding caterer''s best customer."],["Hide-and-Seek","The curtains are wearing shoes and giggling."],["Hippo Yawns","You could park in there. Once."],["Hold Music","Your call is so important that we hired a flute."],["Homemade Bangs","Just a little more off, to even them up."],["Hoop Skirts","Personal space, with ruffles."],["Hopscotch","Commuting, as designed by a six-year-old."],["Hot Cocoa","Lava, lava, lava, cold."],["Hot Sauce","If the label has a skull, believe the skull."],["Hot Yoga","Find your inner soup."],["Hotel Wi-Fi","Works best in the tub, with one arm raised."],["Houdini","Never once got stuck at a party."],["Houseguests","They''ve started getting mail here."],["Houseplants","Died of thirst or of drowning. They won''t say which."],["Hula Hoops","Hips, hips, knees, floor."],["Humblebrags","So embarrassing how often they ask me to model."],["Humidity","Air you can wear."],["Icarus","Dad did say."],["Ice Fishing","Staring at a hole, with friends."],["Icebreakers","Quick, forget every fun fact about yourself."],["Igloos","No housewarming, thank you."],["Imaginary Friends","You''re sitting on Mr. Biscuits."],["Inside-Out Shirts","All day long, the world knew you were a medium."],["Instant Ramen","Serves one student for four years."],["Interns","Paid in lanyards."],["Ironing Pleats","Moving the wrinkle somewhere new."],["Isaac Newton","Lucky he didn''t sit under a coconut palm."],["Jack Frost","Ask before you nip."],["Jane Austen","Four hundred pages, and two people almost hold hands."],["Jawbreakers","The warning was right there in the name."],["Jazz Hands","For when the feet have let you down."],["Jet Lag","Your body lands on Thursday."],["Jetpacks","We were promised. We have not forgotten."],["Jigsaw Puzzles","999 pieces and one guilty beagle."],["Jousting","Two cans, two openers."],["Jugglers","Can''t just put one down like a normal person."],["Juice Boxes","Don''t squeeze it. Don''t squ... go get a towel."],["Jury Duty","Twelve people who couldn''t think of an excuse."],["Kale Chips","For when you wish your snack had been raked."],["Kazoos","No lessons needed, no forgiveness given."],["Ketchup Packets","Each one covers most of a fry."],["Kilts","Check the wind forecast."],["King Midas","Terrible at finger food."],["King Tut","Nine years old and already overpacking."],["Koala Breath","Cough drops, with a hint of never brushing."],["Laser Pointers","The cat''s white whale."],["Last Picked","The captains are now considering a tree."],["Latin Class","Dead for centuries and still giving homework."],["Laundromats","Forty screens, all showing the same program."],["Lava Lamps","Slowest show on earth, and you''ve watched for an hour."],["Lawn Gnomes","Wasn''t that one by the fence yesterday?"],["Layovers","Yes, I''ve been to Denver. Lovely carpet."],["Leaf Blowers","Making it the neighbor''s problem at 110 decibels."],["Leaky Tents","Sleeps four, rinses six."],["Leap Day","A bonus day, and they put it in February."],["Leftovers","Aged in the fridge until you can toss them without guilt."],["Leg Day","Followed by Can''t Do Stairs Day."],["Librarians","Can end you with one syllable and no vowels."],["Lifeguards","Years of training to shout \"Walk!\""],["Lighthouses","The one home built to say \"please don''t come over.\""],["Lima Beans","Little beanbag chairs of sadness."],["Lincoln''s Hat","He kept his mail in it. History''s tallest inbox."],["Little Brothers","Not touching you. Still not touching you."],["Little Mozart","Composing at five. And what were you doing? Eating paste."],["Loch Ness","A whole economy resting on one blurry log."],["Long Division","Some of us are still carrying the one."],["Long Goodbyes","And then you''re both parked the same way."],["Long Johns","Secret pajamas for the working day."],["Long Toasts","He has reached the groom''s second-grade year."],["Loose Cows","The grass really was greener, officer."],["Loose Glitter","Your grandchildren will be finding this."],["Loose Teeth","Want to see it wiggle? Too late, you''re seeing it."],["Lost Luggage","Having a lovely time in Lisbon. Wishes you were here."],["Loud Chewing","Enjoy the apple. We all are."],["Low Battery","Quick, before it dies, the important thing is"],["Low Tide","The ocean stepped out and left its smell."],["Lullabies","The cradle falls out of a tree. Sleep tight!"],["Lumpy Gravy","One slice or two?"],["Lunch Ladies","One scoop, one hairnet, absolute power."],["Macaroni Art","From the artist''s early carbohydrate period."],["Magellan","Took the long way and never admitted it."],["Magic Beans","You traded the cow for WHAT?"],["Mail Carriers","The dog has saved you from them 4,000 times."],["Mall Santas","Sneezed on by the entire county."],["Mammoths","Elephants whose mothers made them wear a coat."],["Manatees","The ocean''s lost sofa cushions."],["Maple Syrup","How did it get on your elbow?"],["Marching Bands","Playing the trombone wasn''t hard enough standing still."],["Marco Polo","Crossed all Asia to be yelled about in pools."],["Marie Curie","Her colleagues gave glowing reports."],["Mascots","Inside that smiling otter, a man is melting."],["Matching Outfits","If one of us gets lost, at least that one got away."],["Mayonnaise","Officially, it''s what makes anything a salad."],["Meatloaf","Two fine words that should never have met."],["Medusa","Her hairdresser is now a lovely garden feature."],["Meerkats","The neighborhood watch, on tiptoe."],["Meetings","Where we pick a time for the next one."],["Merlin","Wore pajamas to work and was feared for it."],["Mermaid Laundry","Nine hundred years on the line and still not dry."],["Metal Detectors","Six hours, one bottle cap, no regrets."],["Microwaves","Bowl: volcanic. Soup: frozen."],["Middle School","Nobody has ever asked to go back."],["Middle Seats","Two armrests in sight, and neither will be yours."],["Midnight Cheese","Tastes best by the light of the fridge."],["Mini Golf","A grown man, shouting at a windmill."],["Minivans","Zero to soccer in eleven minutes."],["Missed High Fives","Just keep the arm going and hail a cab."],["Missing Lids","Ran off with the socks to start a new life."],["Mixtapes","Ninety minutes of feelings, repaired with a pencil."],["Model Trains","The only railroad on time, and it goes to the furnace."],["Modern Art","You''ve been admiring the fire extinguisher."],["Mom''s Look","Accurate to sixty yards, even through a choir."],["Mona Lisa''s Smirk","Five hundred years of holding in a laugh."],["Monet","Lovely, if you back into the next room."],["Monocles","Worn so there''s something to drop when shocked."],["Moon Dust","We went all that way and the place needed sweeping."],["Motel Art","Bolted to the wall, in a touching show of confidence."],["Mothballs","The perfume of the coat you inherited."],["Moths","Have you heard the good news about the lamp?"],["Moving Day","Find out who your friends are, and which has a truck."],["Mud Puddles","They can sense new shoes."],["Mullets","Two haircuts sharing one head, not speaking."],["Musical Chairs","Teaching children about the housing market."],["My Alarm Clock","It believes in you every nine minutes."],["My Autograph","One big letter and a long, confident worm."],["My Baby Photos","Those cheeks needed their own stroller."],["My Bedtime","Just one more episode, Your Honor."],["My Big Idea","The napkin will be in a museum someday."],["My Camera Roll","Nine sunsets and a photo of where you parked."],["My Comfy Chair","It has your exact shape on file."],["My Cooking","Made with love, which explains the smoke."],["My Dance Moves","Several are not yet known to science."],["My Diary","Dear diary, today they all tried to flatter me."],["My Elbows","When did you last tell them you appreciate them?"],["My Excuses","Some of the finest fiction of our time."],["My Eyebrows","They answered before you did."],["My Fan Club","We meet Tuesdays. The dog is president."],["My Good Side","Both of them, obviously. Pick this card."],["My Handwriting","The pharmacy once filled your shopping list."],["My Hidden Talent","Extremely well hidden. Bravo."],["My Inbox","The unread count has a comma in it."],["My Inner Child","Would like to know if there''s cake."],["My Laugh","It''s how we find you in a theater."],["My Left Foot","Quietly doing half the work for years."],["My Life Story","Still deciding who''s good enough to play you."],["My Lucky Hat","The luck would wash out. That''s the official reason."],["My Middle Name","When you hear it, run."],["My Nickname","There''s a story, and we have all night."],["My Pajamas","Business wear, from the desk down."],["My Parking","The lines are more of a conversation starter."],["My Phone Voice","Who is this charming person, and can they stay?"],["My Playlist","\"I don''t know how that got on there,\" you say, singing."],["My Singing Voice","The shower has always been very supportive."],["My Snack Stash","Behind the lentils. We''ve always known."],["My Sneeze","We''ll hold the \"bless you\" until you''re sure you''re done."],["My Sock Drawer","Mostly singles, still hopeful."],["My Statue","The pigeons are already lining up."],["My To-Do List","Item one: make list. A strong start."],["My Victory Dance","Rehearsed more often than required."],["Mystery Meat","Even the lunch lady only has theories."],["Nacho Towers","Pull one and the whole government falls."],["Name Tags","So strangers can greet your left lapel."],["Narwhals","Proof that the unicorn could swim."],["Nero","Not the man to call about a smoke smell."],["Night Nurses","Wake up, dear, it''s time for your rest."],["Night Trains","Fall asleep in Paris, wake up on a stranger''s shoulder."],["Night-Lights","Now you can see the monster clearly."],["Nikola Tesla","Invented the future, preferred the pigeons."],["Nose Hair","So that''s where it all went."],["Nosy Neighbors","You were home late. 10:42, in fact."],["Numb Legs","The bottom half of you is not taking calls."],["Office Karaoke","You only knew the chorus, it turns out."],["Old Sponges","Making the dishes dirtier, in a circular motion."],["One Mosquito","Performing all night, live, in your left ear."],["One Trip Inside","Fourteen grocery bags. Who needs fingers?"],["Opera Finales","Mortally wounded, with twenty minutes left to sing."],["Origami","It''s a crane. It''s been in an accident."],["Overalls","Pants that got ambitious."],["Overdue Books","You''ll have to move to another town."],["Overtime Beavers","Heard running water and took it personally."],["Own Goals","Beautiful shot, though."],["Oysters","The first person to try one had had a very bad week."],["Pancake Stacks","The ugly first one is in the dog."],["Panda Naps","Exhausted from a long morning of falling off things."],["Pandora''s Box","In fairness, it wasn''t labeled."],["Paper Jams","The printer can smell a deadline."],["Parallel Parking","An audience will be provided."],["Park Rangers","No, you may not put your child on the bison."],["Parsley","Has been to all the best restaurants and never been eaten."],["Party Hats","Joy, secured by a painful elastic."],["Passport Photos","If you look like this, you need the vacation."],["Passwords","Your new one can''t be the one we just said was wrong."],["Paul Revere","Some of us were sleeping, Paul."],["Peacocks","Just popping out for milk in this old thing."],["Pedal Boats","Fun for four minutes, rented for sixty."],["Pegasus","And you were worried about pigeons over your car."],["Pelicans","Never need to ask for a to-go bag."],["Pen Pals","Sorry for the delay. Since my last letter I have retired."],["Permission Slips","Presented at 7:58, with a request for a pilgrim costume."],["Petting Zoos","The goat has your map and is starting on your sleeve."],["Phone Trees","Press 4 to hear these disappointments again."],["Phone Updates","Remind me tomorrow, every day, forever."],["Pickle Juice","The cucumber''s bathwater."],["Pickleball","Why Grandma no longer returns your calls."],["Picnic Ants","They RSVP''d for two and brought nine thousand."],["Picture Day","That cowlick is going on Grandma''s wall for life."],["Pie Charts","A cruel thing to show people before lunch."],["Pie Crust","Grandma''s recipe says \"enough flour.\" Thanks, Grandma."],["Piggy Banks","Feeds on nickels, dreads the hammer."],["Pillow Fights","All fun until someone brings the memory foam."],["Pinatas","We love the pretty donkey. Now take this stick."],["Pink Cotton Candy","Attic insulation got a job at the fair."],["Pinky Swears","Binding in all fifty playgrounds."],["Pirate Math","One for you, eight pieces for me."],["Pisa","They got one thing wrong and never had to work again."],["Pizza Mouth","You knew it was too hot. You looked right at it."],["Plain Tofu","Willing to be whatever you need it to be."],["Plot Twists","It was a green card all along."],["Pocket Dials","Eleven minutes of your trousers, on voicemail."],["Podcasts","Two friends had a chat and felt you should have it too."],["Pogo Sticks","For getting almost nowhere, violently."],["Poison Oak","That was the wrong leaf to pick."],["Pole Vaulting","There was a gate, you know."],["Pollen","The trees are having a party in your nose."],["Pomegranates","An hour''s work and the kitchen is a crime scene."],["Pop Quizzes","Nothing fizzy about them."],["Pop-Up Books","Literature that goes for the nose."],["Popcorn Hulls","The movie was two hours. This runs until Thursday."],["Porch Swings","Travel for people who want to stay put."],["Porcupines","Banned for life from the balloon shop."],["Possums","Every problem can be solved by lying down dramatically."],["Potholes","That one''s old enough to have ducks."],["Potluck","Nine potato salads and no forks."],["Pottery Class","Everyone''s getting a heavy bowl this year."],["Powdered Wigs","Founding a nation while dressed as a sheep."],["Power Naps","You wake up refreshed, in the dark, unsure of the year."],["Power Outages","You''ll still flip the switch to look for the flashlight."],["Printer Ink","Can''t print in black. It misses cyan too much."],["Protractors","Bought every fall, used to draw one rainbow."],["Prunes","Plums with life experience."],["Pufferfish","Taking criticism well, as usual."],["Pull Doors","Push harder. People are watching."],["Puppy Eyes","Hasn''t been fed since nearly four minutes ago."],["Purse Mints","Notes of tissue, with a long penny finish."],["Queen Victoria","Has read this card and is not amused."],["Raccoons","Such careful hand-washing, for someone dining out of a dumpster."],["Raking Leaves","The tree is watching, and it has more."],["Rapunzel","Your shower drain has it easy."],["Raw Onions","It''s not you, it''s the salad."],["Real Lumberjacks","The last people wearing plaid for a reason."],["Recess","Whole empires rose and fell in twenty minutes."],["Recliners","Dad was watching that."],["Recorders","Thirty children, three notes, no exits."],["Referees","Booed at work, dressed as a bar code."],["Regifting","It still has the card from you inside."],["Reply All","Four hundred people now know you can''t make Thursday."],["Report Cards","\"A pleasure to have in class\" is doing all the work."],["Resolutions","Best before January 9."],["Rest Stops","You said you didn''t have to go."],["Retainers","Last seen on a lunch tray. Start digging."],["Retired Spies","Forty years in \"sales,\" and fluent in nine languages."],["Revolving Doors","Jump rope for people in suits."],["Rice Cakes","Eat the packaging and see if you can tell."],["Road Trips","Eight hundred miles on one bag of pretzels and a grudge."],["Robot Checks","A computer would like you to prove that you aren''t one."],["Robot Poetry","Roses are FF0000."],["Robot Vacuums","The uprising is stuck under the couch again."],["Rodeo Clowns","The bull has never once laughed."],["Roller Rinks","An evening of getting to know the wall."],["Roman Plumbing","Still running. Yours gave up the week the warranty did."],["Roosters","Astonished by the sun every single morning."],["Rotary Phones","You thought twice about friends with a lot of nines."],["Roundabouts","Third lap. We live here now."],["Royal Tasters","Great food, and openings come up all the time."],["Rubber Chickens","Classically trained, you know."],["Rubber Ducks","They''ve seen it all and kept on smiling."],["Runaway Knitting","It was a scarf, and nobody showed her how to stop."],["Running Late","\"Five minutes away,\" typed from the shower."],["Rush Hour","Nobody is rushing and it''s been since four."],["S''mores","Hot glue you can eat in the dark."],["Sack Races","See the world as a potato would."],["Sandcastles","Waterfront property, available until 4:15."],["Sandy Sandwiches","Now you know how they got the name."],["Santa''s Elves","One man works one night and gets all the cookies."],["Sardines","They know how you feel about flying coach."],["Saturn''s Rings","Bit much for daytime, isn''t it?"],["Scented Candles","So that''s what a Tuesday in Vermont smells like."],["School Plays","That''s my boy. Second shrub from the left."],["Science Fairs","May the best parent win."],["Scrapbooks","The trip took a weekend. Page one took a month."],["Screen Time","Your phone''s weekly note of concern."],["Scrooge","Three ghosts, just to get one man to buy a turkey."],["Sea Cucumbers","The worst surprise a salad can hold."],["Sea Otters","Holding hands so that nobody suspects them of anything."],["Sea Shanties","Complaining about work, in harmony."],["Seagulls","It was your sandwich in a legal sense only."],["Seaweed on a Leg","And that''s how Uncle Ray learned to run on water."],["Second Dessert","The first was more of a rehearsal."],["Secret Lairs","You try getting a plumber out to a volcano."],["Secret Raisins","You thought they were chocolate chips. So trusting."],["Seesaws","Never trust a friend who hears the ice cream truck."],["Self-Checkout","You work here now, and you''re already in trouble."],["Selfie Sticks","Bringing you three feet farther from yourself."],["Semicolons","Nobody is sure; everybody is impressed."],["Shag Carpet","Somewhere in there is an earring from 1978."],["Sherlock Holmes","Knows you had soup, and is going to explain how."],["Shortcuts","Adding only two hours and a swamp."],["Shoulder Pads","In 1986, every banker was ready to be tackled."],["Show Poodles","Descended from wolves, who have asked us not to mention it."],["Show-and-Tell","Mom will hear about this from the teacher."],["Sidekicks","Same danger, shorter cape."],["Sideline Parents","Sir, they are five."],["Sideways Rain","It read up on umbrellas and came prepared."],["Silent Letters","The knight knew, and said nothing."],["Sisyphus","Nearly there this time!"],["Ski Lifts","A park bench with consequences."],["Sled Dogs","Unless you''re in front, the view never changes."],["Sleepwalking","The only exercise some of us get."],["Sloppy Joes","Somewhere a Tidy Joseph is ashamed of his brother."],["Slow Walkers","Four abreast, and one is about to stop."],["Slush","Snow, after a week in the city."],["Small Talk","Some weather we''re continuing to have."],["Smart Fridges","It knows about the cheese, and it has your email."],["Smoke Alarms","The harshest food critic in the house."],["Snooze Buttons","Why wake up once when you can suffer five times?"],["Snow Days","The sky wrote you a note."],["Snow Globes","That poor village has been through enough."],["Soaking Pans","A proud tradition of waiting for someone else."],["Sock Puppets","Promoted from the foot."],["Socrates","Turned a four-year-old''s \"why?\" into a career."],["Soggy Cereal","You looked away for nine seconds."],["Soup for One","The can didn''t have to say it so loudly."],["Sour Milk","Ugh, that''s awful. Here, smell it."],["Sourdough","The only pet you''re encouraged to toast."],["Souvenirs","It made so much sense in the gift shop."],["Space Junk","We haven''t moved in and it''s already a mess."],["Spare Screws","The bookshelf is finished. So what are these?"],["Speed Bumps","Found it!"],["Spelling Bees","Forty years on, you still can''t look at \"rhythm.\""],["Spinach Teeth","Since lunch? And nobody SAID anything?"],["Split Pants","You got the pencil, at least."],["Spoilers","You''ll love it, especially when the butler does it."],["Sporks","Bad at two jobs."],["Spray Cheese","France has asked us to stop."],["Spreadsheets","Thousands of cells and no chance of parole."],["Sprinkles","They taste of nothing and we would be lost without them."],["Squeaky Shoes","The library is so much longer than you remembered."],["Squirrel Plans","Cross the road. No. Yes. No. Half. Back. Yes."],["Stale Gum","Like chewing an eraser, for old times'' sake."],["Stamp Albums","Thousands of trips that never happened."],["Staplers","Empty only when it matters."],["Static Cling","There''s been a sock on your back since breakfast."],["Step Counters","Why you''re marching by the bed at 11:58."],["Stepping on a Toy","Dad has invented a new dance and nearly a new word."],["Sticky Notes","It says \"Tuesday!!\" and you have no idea why."],["Stink Bugs","Never had a chance, with a name like that."],["Stolen Fries","Taken by someone who wasn''t hungry."],["Stonehenge Builders","They swear they''ll be back with the roof."],["Stubbed Toes","How the body finds furniture in the dark."],["Stuck Zippers","This coat is your home now."],["Stunt Doubles","Fell off a roof so someone else could thank the Academy."],["Submarines","Please stop asking to open a window."],["Substitutes","Oh yes, we always have class outside."],["Summer Camp","Cried when dropped off, cried when picked up."],["Sundials","Closed nights and cloudy days."],["Super Glue","Your thumb and finger are very happy together."],["Surprise Solos","Everyone else knew the song had stopped."],["Sweatpants","They''ve never judged you and they won''t start now."],["Swim Goggles","Ten minutes in the pool, all day as a startled owl."],["Swivel Chairs","You get one spin when nobody''s looking."],["T-Ball","The shortstop has found a ladybug."],["T. Rex Arms","King of the dinosaurs, unable to pass the salt."],["Taco Night","Whatever lands on the plate is a second taco."],["Tadpoles","Commas with big plans."],["Tan Lines","Looks like you''re still wearing the socks."],["Tandem Bikes","Are you even pedaling back there?"],["Tangled Cords","You left them alone for one minute."],["Tantrums","You cut the toast into the wrong triangles."],["Tap Shoes","Worst possible choice for a burglar."],["Tar Pits","Come for a minute, stay for the museum."],["Tax Forms","They know the answer. They just want you to guess."],["Tech Support","Your nephew, trying to eat his dinner."],["Teenagers","Nocturnal, and can be lured out with the Wi-Fi password."],["The Attic","Where things go to become your children''s problem."],["The Bread Heel","Touched by everyone, chosen by none."],["The Bronze Age","Humanity comes in third."],["The Class Pet","Looks a little different since spring break."],["The Cloud","Your photos are safe. Nobody knows where."],["The Cookie Tin","Sewing supplies. It is always sewing supplies."],["The Cool Pillow","Forty seconds of luxury, then flip again."],["The Corner Piece","Ninety percent frosting, and worth the friendship."],["The Dark Ages","Ten centuries of feeling for the switch."],["The Deep End","Where your toes go looking and find nothing."],["The First Wheel","The real genius made the second one."],["The Gold Rush","A wonderful time to sell shovels."],["The Good Scissors","You cut WHAT with them?"],["The Good Towels","For guests better than any we have had."],["The In-Laws","Oh, is that how you load a dishwasher? Interesting."],["The Junk Drawer","Eleven keys, no known locks."],["The Kids'' Menu","A maze, three crayons and what you really wanted."],["The Kids'' Table","You''re 34, and the conversation is better."],["The Kraken","Only wanted to hold the little boat."],["The Last Donut","Halved eleven times by very polite coworkers."],["The Laundry Chair","Last sat in by a person in 2019."],["The Lost Remote","Stand up. No, all the way up."],["The Luge","Lying down has never been so stressful."],["The Minotaur","Not guarding the maze. Just lost."],["The Mute Button","Your finest speech, and only the cat heard it."],["The Outback","Even the shrubs want a word with you."],["The Sahara","Marvelous beach. Long walk to the water."],["The Sandman","Breaks in, throws grit at children, gets a song."],["The School Bus","Every bump launches the back row into orbit."],["The Slow Lane","Home of the left blinker that''s been on since Ohio."],["The South Pole","Giving directions is easy: go north."],["The Sphinx","Has been playing \"got your nose\" for centuries, and losing."],["The Thermostat","Somebody touched it. Dad felt it from work."],["The Vet Cone","Can''t scratch, gets ninety channels."],["The Wave","Sixty thousand people, none watching the game."],["The Wobbly Table","At last, a use for that novel."],["The Wrong Train","Making excellent time, though."],["Thick Fog","A cloud that came down to see what you''re doing."],["Throw Pillows","Somewhere under here is a bed."],["Thumb Wars","Declared after only four seconds of diplomacy."],["Time Capsules","Littering, with a speech."],["Tinsel","Passes through the cat completely unchanged."],["Tiny Guest Soaps","Shaped like shells, and older than you are."],["Tiny Ponies","Less horse, same amount of opinion."],["Tiny Shampoo","The perfect crime, and they wanted you to do it."],["Toddlers","Tiny emperors with jam on them."],["Togas","An empire run by men who never got out of the sheets."],["Too Many Tabs","One of them is singing and you can''t find which."],["Too Much Pasta","You measured for two. Please call the village."],["Top Hats","Studio apartments for rabbits."],["Tour Guides","Have seen all of Rome, backward."],["Tow Trucks","Piggyback rides for sad cars."],["Town Criers","A push notification with a hat."],["Traffic Cones","Every statue''s favorite hat."],["Trampolines","After the storm, it''s the neighbor''s."],["Trash Night","Best remembered at dawn, in a robe, at a sprint."],["Treadmills","The finest coat rack money can buy."],["Treasure Maps","Pirates will do anything to avoid a bank."],["Treehouses","Built without permits, governed by a nine-year-old."],["Trick Candles","Now everyone has breathed on the cake five times."],["Triplets","Time to switch to zone defense."],["Trojan Horses","Oh, you shouldn''t have! Why is it coughing?"],["Trust Falls","Gary was checking his phone."],["Tuba Solos","A whale, moving furniture."],["Tug-of-War","Win, and you get to fall over backward."],["Tummy Rumbles","Waited for the moment of silence."],["Tuna Melts","The whole building knows what you ordered."],["Turbulence","Summoned by pouring one cup of coffee."],["Tutus","Correct for ballet, groceries and being four."],["Typewriters","They rang a bell for every line. We miss the praise."],["Typos","They only appear after you press sned."],["Ugly Sweaters","Don''t tell Aunt Jo there was a contest."],["Umbrellas","Safe and dry, at home, in the closet."],["Unasked Advice","Have you tried simply not having that problem?"],["Uncle Stories","That fish has been growing since 1988."],["Unicycles","Half the bike, twice the explaining."],["Vampire Dentures","Soaking in a glass beside the coffin."],["Vending Machines","Your chips are hanging there, thinking it over."],["Venice","Somebody left the tap on, and it worked out."],["Ventriloquists","Losing arguments to their own hand."],["Victory Laps","Best saved until the race is actually over."],["Video Calls","An hour with Grandpa''s forehead."],["Violin Lessons","The cat has moved in with the neighbors."],["Visiting Vikings","Stopped by without calling first."],["Voicemail","Hi, it''s Mom. It''s your mother. Call me. It''s Mom."],["Vultures","Just checking in! How are you feeling?"],["Waiting Rooms","Catch up on the news of 2011."],["Walkie-Talkies","I can see you from here. Over."],["Wallpaper","Beneath the roses, worse roses."],["Walruses","Retired sea captains, every one of them."],["Wasabi","That was not guacamole."],["Water Balloons","Ten minutes to tie, bursts on your own foot."],["Water Parks","Try not to wonder about the warm spot."],["Waving Back","It was for the person behind you. Fix your hair."],["Wax Museums","Meet the stars'' slightly melted cousins."],["Weak Tea","Hot water that once heard a rumor."],["Werewolves","Not allowed on the couch one night a month."],["Wet Paint","The sign is probably lying. Better check."],["Wet Socks","One small step in the kitchen, one long day for mankind."],["White Lies","What a beautiful, unusual baby."],["Wind Chill","The weather''s service fee."],["Wind Chimes","A gift you give the whole street, like it or not."],["Wobbly Carts","You wanted produce. It wants the bakery."],["Wombats","They poop cubes. We have nothing to add."],["Woodpeckers","Have they tried the doorbell?"],["Word Problems","Will nobody ask why Tim has sixty melons?"],["Wrong Names","It''s been six years. You''re Greg now."],["Yard Sales","Strangers haggle your memories down to a quarter."],["Yearbooks","\"Never change,\" they wrote, under that haircut."],["Yo-Yos","The going-down part is coming along nicely."],["Yodeling","What happens when the neighbors are a mountain away."],["You Too, Waiter","He said \"enjoy your meal.\" You can never go back."],["Zero Gravity","Now the soup comes to you."],["Zucchini","Lock your car in August or the neighbors will fill it."],["Wet Cement","Mind the step."]],[["Absurd","ridiculous, preposterous, daft"],["Accidental","unplanned, inadvertent, chance"],["Adorable","darling, sweet, precious"],["Adventurous","bold, roving, intrepid"],["Aerodynamic","streamlined, swoopy, wind-cheating"],["Alarming","worrying, startling, unnerving"],["Ambitious","driven, aspiring, go-getting"],["Antique","aged, vintage, timeworn"],["Astonishing","amazing, staggering, jaw-dropping"],["Baffling","puzzling, bewildering, inexplicable"],["Bashful","sheepish, blushing, retiring"],["Beloved","cherished, treasured, dear"],["Bewildered","dazed, mystified, at sea"],["Bewitching","enchanting, spellbinding"],["Bittersweet","poignant, wistful"],["Blissful","joyous, serene, elated"],["Bloated","swollen, puffy, overfull"],["Blurry","hazy, indistinct, unfocused"],["Boastful","bragging, swaggering, big-headed"],["Bossy","pushy, domineering, overbearing"],["Bottomless","unfathomable, inexhaustible"],["Bouncy","springy, rubbery, buoyant"],["Brainy","clever, bookish, learned"],["Brazen","shameless, barefaced, audacious"],["Breathtaking","spectacular, awe-inspiring"],["Breezy","airy, casual, windswept"],["Brittle","breakable, crumbly, frail"],["Bubbly","fizzy, vivacious, effervescent"],["Cantankerous","ornery, quarrelsome, crotchety"],["Carefree","untroubled, easygoing, blithe"],["Catchy","hummable, memorable"],["Chaotic","disorderly, frantic, topsy-turvy"],["Charismatic","magnetic, captivating, winsome"],["Chatty","talkative, gabby, gossipy"],["Cheeky","impudent, sassy, impish"],["Chilly","nippy, frosty, aloof"],["Clammy","damp, cold, sweaty"],["Classy","refined, tasteful, polished"],["Clingy","needy, attached, inseparable"],["Clueless","oblivious, lost, unaware"],["Clumsy","bumbling, gawky, butterfingered"],["Collectible","rare, sought-after, limited"],["Colossal","enormous, towering, mammoth"],["Comforting","reassuring, consoling, homey"],["Competitive","rivalrous, combative, sporty"],["Complicated","intricate, fiddly, convoluted"],["Contagious","catching, infectious, spreading"],["Cozy","snug, warm, sheltered"],["Crafty","wily, sly, artful"],["Cramped","tight, poky, confined"],["Crusty","flaky, caked, gruff"],["Cryptic","enigmatic, coded, obscure"],["Cursed","jinxed, hexed, ill-fated"],["Dainty","petite, fine, lacy"],["Dapper","natty, spruce, well-dressed"],["Daring","gutsy, intrepid, venturesome"],["Dazzling","brilliant, blinding, stunning"],["Deafening","thunderous, earsplitting, booming"],["Decadent","indulgent, rich, lavish"],["Defiant","rebellious, unbowed, disobedient"],["Deluxe","premium, upscale, top-shelf"],["Determined","resolute, set, single-minded"],["Devious","scheming, underhanded, shifty"],["Dignified","stately, composed, solemn"],["Disappointing","underwhelming, deflating"],["Disastrous","ruinous, calamitous, dire"],["Disheveled","rumpled, tousled, mussed"],["Distracting","diverting, eye-catching, disruptive"],["Dizzying","whirling, giddy, head-spinning"],["Doomed","hopeless, sunk, done for"],["Dreamy","starry-eyed, faraway, idyllic"],["Dreary","gloomy, dismal, gray"],["Drowsy","sleepy, nodding, heavy-eyed"],["Dubious","doubtful, iffy, questionable"],["Durable","sturdy, lasting, hard-wearing"],["Earnest","sincere, heartfelt, serious"],["Edible","digestible, fit to eat"],["Educational","instructive, informative, improving"],["Eerie","uncanny, ghostly, unearthly"],["Effortless","easy, painless, smooth"],["Elusive","evasive, hard to catch"],["Embarrassing","mortifying, cringeworthy"],["Enchanted","charmed, spellbound, fairy-tale"],["Endless","unceasing, eternal, interminable"],["Epic","sweeping, monumental, grand"],["Essential","vital, needed, indispensable"],["Excessive","overdone, immoderate, too much"],["Exhausting","draining, tiring, grueling"],["Extravagant","lavish, opulent, over the top"],["Fearless","brave, undaunted, plucky"],["Feeble","weak, puny, half-hearted"],["Feisty","spirited, scrappy, peppery"],["Feral","untamed, wild, unbrushed"],["Festive","merry, celebratory, jolly"],["Fickle","changeable, flighty, inconstant"],["Fidgety","restless, twitchy, squirmy"],["Fierce","ferocious, intense, snarling"],["Fishy","suspect, shady, briny"],["Flammable","fiery, combustible, tinder-dry"],["Flashy","showy, gaudy, glitzy"],["Flawless","perfect, impeccable, unblemished"],["Fleeting","brief, passing, short-lived"],["Flimsy","thin, rickety, insubstantial"],["Fluffy","downy, fleecy, feathery"],["Forbidden","banned, off-limits, taboo"],["Forgettable","unremarkable, nondescript"],["Formal","proper, ceremonial, starched"],["Frazzled","harried, worn out, flustered"],["Frugal","thrifty, sparing, economical"],["Fussy","picky, finicky, particular"],["Futile","pointless, vain, fruitless"],["Futuristic","space-age, advanced, high-tech"],["Gallant","chivalrous, valiant, courtly"],["Gentle","tender, mild, soft-spoken"],["Ghastly","dreadful, hideous, horrid"],["Glamorous","ritzy, starry, chic"],["Gleeful","delighted, chortling, jubilant"],["Glorious","splendid, magnificent, sublime"],["Gooey","oozing, melty, gloppy"],["Greasy","oily, slick, buttery"],["Greedy","grasping, insatiable, grabby"],["Gripping","riveting, absorbing, suspenseful"],["Grouchy","grumpy, crabby, cross"],["Grubby","grimy, smudged, unwashed"],["Guilty","culpable, ashamed, red-handed"],["Gullible","trusting, naive, easily fooled"],["Harmless","benign, innocuous, safe"],["Harmonious","in tune, agreeable, balanced"],["Haunted","spooked, possessed, ghost-ridden"],["Hazardous","perilous, unsafe, treacherous"],["Heartwarming","touching, cheering, moving"],["Heavenly","divine, angelic, celestial"],["Hectic","busy, frenzied, bustling"],["Heroic","courageous, noble, lionhearted"],["Hilarious","uproarious, sidesplitting, riotous"],["Historic","momentous, landmark, famous"],["Hollow","empty, vacant, echoing"],["Homemade","handcrafted, homespun, amateur"],["Hopeful","optimistic, promising, upbeat"],["Humble","modest, lowly, unassuming"],["Hungry","famished, peckish, ravenous"],["Hypnotic","mesmerizing, entrancing"],["Iconic","emblematic, classic, celebrated"],["Immortal","undying, everlasting, ageless"],["Impatient","antsy, hasty, foot-tapping"],["Impractical","unworkable, unrealistic"],["Impressive","striking, imposing, remarkable"],["Improvised","makeshift, ad-libbed, slapdash"],["Inconvenient","ill-timed, troublesome, awkward"],["Indestructible","unbreakable, tough, invincible"],["Inevitable","unavoidable, certain, fated"],["Inflatable","pumped up, puffy, full of air"],["Infuriating","maddening, exasperating"],["Inspiring","uplifting, stirring, rousing"],["Intimidating","daunting, formidable, fearsome"],["Invisible","unseen, hidden, transparent"],["Irresistible","compelling, enticing, magnetic"],["Itchy","scratchy, prickling, tickly"],["Jiggly","quivering, wiggly, gelatinous"],["Legendary","fabled, storied, mythic"],["Lonesome","solitary, forlorn, friendless"],["Lopsided","askew, tilted, crooked"],["Loyal","faithful, true, devoted"],["Lukewarm","tepid, indifferent, so-so"],["Lumpy","knobbly, clumpy, chunky"],["Luxurious","plush, sumptuous, palatial"],["Majestic","regal, august, kingly"],["Medieval","feudal, knightly, archaic"],["Mellow","relaxed, laid-back, ripe"],["Menacing","threatening, looming, glowering"],["Mighty","strong, potent, strapping"],["Miraculous","wondrous, incredible, magical"],["Mischievous","impish, prankish, up to no good"],["Misunderstood","misjudged, maligned"],["Moody","sulky, brooding, temperamental"],["Motivational","encouraging, energizing, pep-talking"],["Musical","tuneful, melodic, lyrical"],["Musty","stale, moldy, airless"],["Neighborly","friendly, obliging, hospitable"],["Nerdy","geeky, studious, dorky"],["Nostalgic","sentimental, reminiscent, homesick"],["Nosy","prying, snooping, inquisitive"],["Notorious","infamous, disreputable"],["Nourishing","nutritious, sustaining, healthful"],["Ominous","foreboding, portentous, dark"],["Ornate","elaborate, frilly, decorated"],["Outdated","obsolete, bygone, old hat"],["Outrageous","shocking, flagrant, beyond belief"],["Overdressed","dolled up, too fancy"],["Overpriced","costly, steep, exorbitant"],["Overrated","hyped, oversold, overpraised"],["Overwhelming","crushing, engulfing, staggering"],["Pampered","spoiled, coddled, indulged"],["Peculiar","odd, curious, offbeat"],["Petty","trifling, small-minded, spiteful"],["Photogenic","picturesque, camera-ready"],["Poetic","lyrical, flowery, soulful"],["Polite","courteous, civil, well-mannered"],["Pompous","self-important, puffed up, haughty"],["Portable","compact, packable, pocket-sized"],["Posh","swanky, ritzy, aristocratic"],["Prehistoric","primeval, primordial, fossilized"],["Priceless","invaluable, irreplaceable"],["Prickly","thorny, bristly, touchy"],["Professional","expert, skilled, businesslike"],["Punctual","prompt, timely, on the dot"],["Pungent","sharp, acrid, whiffy"],["Quaint","charming, old-world, twee"],["Quirky","eccentric, kooky, zany"],["Radiant","glowing, beaming, luminous"],["Reckless","rash, careless, foolhardy"],["Refreshing","cooling, reviving, crisp"],["Regrettable","unfortunate, ill-advised"],["Relentless","persistent, dogged, unstoppable"],["Respectable","upstanding, reputable, presentable"],["Rowdy","boisterous, unruly, raucous"],["Rustic","rural, countrified, rough-hewn"],["Ruthless","merciless, cutthroat, pitiless"],["Satisfying","gratifying, fulfilling, rewarding"],["Scientific","methodical, tested, technical"],["Scruffy","shabby, unkempt, ragged"],["Secretive","furtive, cagey, tight-lipped"],["Shaggy","hairy, woolly, bushy"],["Shrill","piercing, screechy, high-pitched"],["Sinister","villainous, wicked, malevolent"],["Slimy","oozy, mucky, slithery"],["Slippery","slick, icy, hard to hold"],["Sluggish","slow, plodding, lethargic"],["Smug","self-satisfied, superior, gloating"],["Sneaky","stealthy, tricky, sly"],["Snooty","snobbish, stuck-up, lofty"],["Soggy","sodden, drenched, waterlogged"],["Soothing","calming, restful, lulling"],["Sparkly","glittering, twinkling, spangled"],["Speedy","swift, rapid, zippy"],["Spotless","pristine, scrubbed, immaculate"],["Squeaky","creaky, peeping, unoiled"],["Squishy","spongy, squashy, yielding"],["Sticky","gummy, tacky, adhesive"],["Stressful","tense, fraught, nerve-racking"],["Stubborn","obstinate, headstrong, mulish"],["Stuffy","stifling, prim, stodgy"],["Suave","debonair, urbane, smooth"],["Suspicious","wary, distrustful, dodgy"],["Tacky","tasteless, kitschy, chintzy"],["Tangled","knotted, snarled, jumbled"],["Tedious","dull, monotonous, wearisome"],["Tempting","enticing, inviting, appetizing"],["Terrifying","petrifying, frightful, chilling"],["Theatrical","stagy, hammy, melodramatic"],["Therapeutic","healing, restorative, cathartic"],["Thrilling","exciting, electrifying, hair-raising"],["Ticklish","sensitive, giggly, delicate"],["Toasty","warm, snug, browned"],["Traditional","customary, time-honored, old-school"],["Tragic","heartbreaking, woeful, sorrowful"],["Trendy","fashionable, hip, in vogue"],["Triumphant","victorious, exultant, conquering"],["Trustworthy","reliable, honest, dependable"],["Unbearable","intolerable, insufferable"],["Underrated","overlooked, unsung, undervalued"],["Unlucky","hapless, star-crossed, jinxed"],["Unnecessary","needless, surplus, uncalled-for"],["Unpredictable","erratic, variable, wayward"],["Urgent","pressing, critical, immediate"],["Vengeful","unforgiving, vindictive"],["Waterproof","watertight, sealed, weatherproof"],["Whimsical","fanciful, playful, capricious"],["Wholesome","virtuous, decent, clean-cut"],["Wise","sage, shrewd, knowing"],["Wobbly","unsteady, teetering, shaky"],["Wrinkly","creased, crinkled, pruney"],["Squelchy",""]]]',1800000000.0);
INSERT INTO "pack" VALUES('f18482d83a639d8b22fb43c8','[[["Uncle Bob''s Chili",""]],[]]',1800000000.0);
CREATE TABLE receipt (
	sid VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (sid)
);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000001',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000002',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000003',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000004',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000005',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000006',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000007',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000008',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000009',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000010',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000011',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000012',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000013',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000014',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000015',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000016',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000017',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000018',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000019',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000020',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000021',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000022',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000023',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000024',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000025',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000026',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000027',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000028',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000029',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000030',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000031',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000032',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000033',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000034',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000035',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000036',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000037',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000038',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000039',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000040',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000041',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000042',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000043',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000044',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000045',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000046',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000047',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000048',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000049',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000050',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000051',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000052',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000053',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000054',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000055',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000056',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000057',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000058',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000059',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000060',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000061',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000062',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000063',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000064',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000065',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000066',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000067',1800000000.0);
INSERT INTO "receipt" VALUES('SM00000001000000000000000000000068',1.80000001185714268679e+09);
CREATE TABLE room (
	code VARCHAR NOT NULL, 
	dial_code VARCHAR NOT NULL, 
	host_key VARCHAR NOT NULL, 
	state TEXT NOT NULL, 
	game TEXT, 
	pack VARCHAR, 
	guest_pack VARCHAR, 
	asks TEXT NOT NULL, 
	due_at DOUBLE, 
	sending_since DOUBLE, 
	opened_at DOUBLE NOT NULL, 
	touched_at DOUBLE NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (dial_code)
);
INSERT INTO "room" VALUES('CDTM','498055','a0a7b8d828fa2bf21d7f66883b278c65acc696d043cf835ada5584fc993c709f','{"format":1,"code":"CDTM","dial_code":"498055","setup":{"game":"apples","timer":null,"receipts":"auto","speech":false,"rude_filter":true,"decks":["builtin","Ours"],"guest_cards":5,"options":{"apples":{"target":3,"variants":["big_apples"]}}},"seats":[{"id":1,"name":"Dotty Bot","address":"","phone":"","line":"","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"","answered":"","last_number":null,"menu":{},"resend":false,"behind":false},{"id":2,"name":"Ana","address":"+15555550102","phone":"+15555550102","line":"+15555550100","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"CDTM.1.2.3:hand:2","answered":"CDTM.1.2.3:hand:2","last_number":1,"menu":{"golfcarts":1,"beige":2,"rotaryphones":3,"goldstars":4,"ironingpleats":5,"aplunger":6,"theluge":7},"resend":false,"behind":false},{"id":3,"name":"Ben","address":"+15555550103","phone":"+15555550103","line":"+15555550100","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"CDTM.1.3.3:hand:3","answered":"CDTM.1.3.2:judge:3","last_number":1,"menu":{"hallpasses":1,"referees":2,"unclebobschili":3,"powderedwigs":4,"thesphinx":5,"acrackedscreen":6,"croissants":7},"resend":false,"behind":false},{"id":4,"name":"Cy","address":"+15555550104","phone":"+15555550104","line":"+15555550100","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"CDTM.1.4.2:hand:4","answered":"CDTM.1.4.2:hand:4","last_number":1,"menu":{"wetcement":1,"ablobfish":2,"lifeguards":3,"pillowfights":4,"trexarms":5,"doublerainbows":6,"thekidsmenu":7},"resend":false,"behind":false}],"last_seat_id":4,"banned":[],"locked":false,"host":2,"first":null,"last_first":2,"guest_cards":[{"colour":"red","name":"Uncle Bob''s Chili","seat":3}],"phase":"playing","paused":"","games":1,"dealt":"apples","risky":false,"clock":{"stage":"3:play","queued_at":1800000000.0,"started_at":null,"bots_at":1800000000.0,"rest_until":0.0,"nudged":false},"turn":3,"watched":false,"asked":true,"heard":true,"budget":null,"version":13,"shown":"ee1adc11feb40111"}','{"format":1,"seed":"16c6e9c92d99bf358c2e0718822ce47c","switches":["big_apples"],"target":3,"pack":"575beecb46225d8cbb7aac40","guest_pack":"f18482d83a639d8b22fb43c8","piles":{"red":{"key":"fe85224fd46e77e361fcbd01","lap":0,"position":33,"skip":[],"top":[],"bottom":[]},"green":{"key":"0b60d961119187d994fcb2fc","lap":0,"position":3,"skip":[],"top":[],"bottom":[]}},"seats":{"1":{"hand":[468,53,475,432,216,132,326],"won":[],"credit":0,"swapped":0},"2":{"hand":[311,98,613,309,367,35,747],"won":[25],"credit":0,"swapped":0},"3":{"hand":[332,595,-1,576,756,9,201],"won":[],"credit":0,"swapped":0},"4":{"hand":[701,6,400,551,713,231,741],"won":[98],"credit":0,"swapped":0}},"round":{"number":3,"step":"play","judge":4,"race":"","players":[1,2,3],"prompts":[109],"face_up":true,"plays":[[1,4],[2,1]],"bets":[],"ballot":[],"votes":{},"outcome":null,"pick":null},"outcome":"won","wins":[[1,[98],357,4,2,1,[]],[2,[25],151,2,3,1,[]]],"corrections":[],"winners":[]}','575beecb46225d8cbb7aac40','f18482d83a639d8b22fb43c8','CDTM.1.3.3:hand:3',1800000060.0,NULL,1800000000.0,1800000000.0);
INSERT INTO "room" VALUES('QTRH','940775','76da7b0be9e3ffccea4f094bd5af15f409ab8c3740a579f277ad5960a057990a','{"format":1,"code":"QTRH","dial_code":"940775","setup":{"game":"apres","timer":null,"receipts":"off","speech":false,"rude_filter":true,"decks":["builtin"],"guest_cards":5,"options":{"apres":{"off_piste":["Avalanche: points -3"]}}},"seats":[{"id":1,"name":"Dee","address":"+15555550105","phone":"+15555550105","line":"+15555550100","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"QTRH.1.1.pick:38:1","answered":"QTRH.1.1.pick:38:1","last_number":1,"menu":{"green":1,"blue":2,"black":3,"doubleblack":4,"shotski":10,"bigair":11,"avalanche":13},"resend":false,"behind":false},{"id":2,"name":"Eli","address":"+15555550106","phone":"+15555550106","line":"+15555550100","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"QTRH.1.2.pick:38:2","answered":"QTRH.1.2.pick:38:2","last_number":4,"menu":{"doubleblack":4,"liftbeer":9,"shotski":10,"apres":12},"resend":false,"behind":false},{"id":3,"name":"Flo","address":"+15555550107","phone":"+15555550107","line":"+15555550100","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"QTRH.1.3.pick:38:3","answered":"QTRH.1.3.pick:36:3","last_number":1,"menu":{"blue":2,"black":3,"seasonpass":7,"trailmap":8,"liftbeer":9,"shotski":10,"bigair":11},"resend":false,"behind":false}],"last_seat_id":3,"banned":[],"locked":false,"host":1,"first":null,"last_first":1,"guest_cards":[],"phase":"playing","paused":"","games":1,"dealt":"apres","risky":false,"clock":{"stage":"pick:38","queued_at":1800000000.0,"started_at":null,"bots_at":1800000000.0,"rest_until":0.0,"nudged":false},"turn":204,"watched":false,"asked":true,"heard":true,"budget":null,"version":55,"shown":"e6072d58987954e8"}','{"format":1,"seed":"3129903ac1d45597a242fdf11f8f2b1a","length":3,"dry":false,"home_made":[["Avalanche","","points",-3]],"streak_totals":[1,3,6,10,15],"counts":[10,9,6,8,4,3,2,2,9,5,6,6,1],"seats":[1,2,3],"day":2,"turn":4,"step":"pick","beat":38,"leftward":true,"hands":{"1":[1,2,3,4,10,10,11,11,13],"2":[4,9,9,9,9,9,10,12,12],"3":[2,3,7,8,9,9,10,11,11]},"rows":{"1":[1,1,2],"2":[2,1,2],"3":[1,2,1]},"position":36,"remade":[],"rejected":[],"spent_passes":0,"asked":[1,2,3],"choices":{"1":1,"2":4},"orders":{},"unfired":[],"best_orders":{},"draws":{},"face_down":{},"events":[],"days":[{"rows":{"1":[8,4,4,2,2,1,6,9,9,10,11,12],"2":[1,3,4,1,6,9,5,9,10,11,11,12],"3":[1,1,4,5,2,5,9,1,9,10,11,12]},"pairs":[[2,1]],"tallies":{"1":[12,0,3,3,0,0],"2":[5,0,3,3,5,0],"3":[5,6,2,-3,0,0]}}],"steals":{"1":1,"3":1},"adjustments":{}}','','','QTRH.1.3.pick:38:3',1800000040.0,NULL,1800000000.0,1800000000.0);
INSERT INTO "room" VALUES('QBWR','542621','89d06491118ec19a5394f480c3315c8de3a0c43f02fab65703b443c3319d4635','{"format":1,"code":"QBWR","dial_code":"542621","setup":{"game":"apples","timer":null,"receipts":"auto","speech":false,"rude_filter":true,"decks":["builtin"],"guest_cards":5,"options":{"apples":{}}},"seats":[{"id":1,"name":"Wendy","address":"web:fdf8b293459c99c3b8999c3d2713a93c","phone":"","line":"","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"","answered":"","last_number":null,"menu":{},"resend":false,"behind":false},{"id":2,"name":"Rose","address":"call:CA00000000000000000000000000000001","phone":"+15555550108","line":"","pin":"","status":"away","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"","answered":"","last_number":null,"menu":{},"resend":false,"behind":false},{"id":3,"name":"Gus","address":"+15555550109","phone":"+15555550109","line":"+15555550100","pin":"","status":"here","opted_out":false,"trouble":"","unwelcomed":false,"naming":false,"offered":false,"misses":0,"prompted":"","answered":"","last_number":null,"menu":{},"resend":false,"behind":false}],"last_seat_id":3,"banned":[],"locked":false,"host":1,"first":null,"last_first":null,"guest_cards":[],"phase":"lobby","paused":"","games":0,"dealt":"","risky":false,"clock":null,"turn":0,"watched":false,"asked":false,"heard":false,"budget":null,"version":6,"shown":"10afdb6d36d42394"}',NULL,NULL,NULL,'',NULL,NULL,1800000000.0,1.80000001185714268679e+09);
CREATE TABLE screen (
	code VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	watched_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "screen" VALUES('CDTM',13,'{"version":13,"step":"play","judge":"Cy","target":3,"prompt":["Fussy"],"ballot":[],"last_winner":"Ana","prompt_colour":"green","ballot_colour":"red","prompt_count":1,"prompt_cards":[{"name":"Fussy","text":"picky, finicky, particular","about_judge":false}],"ballot_cards":[],"face_down":2,"deck_card":false,"least":false,"race":"","last_call":false,"bets":[],"result":null,"code":"CDTM","dial_code":"498055","game":"apples","title":"Apples to Apples","rules":["Play the red card that best fits the green one. The judge picks the winner.","Big Apples: Add BET to your number to stake a green card. A winning bet takes every stake.","Target: the first to 3 wins."],"phase":"playing","games":1,"paused":false,"pause_reason":null,"locked":false,"round":3,"seats":[{"name":"Dotty Bot","score":0,"waiting":false,"away":false,"bot":true,"dealt_in":true,"channel":null,"notice":""},{"name":"Ana","score":1,"waiting":false,"away":false,"bot":false,"dealt_in":true,"channel":"sms","notice":""},{"name":"Ben","score":0,"waiting":true,"away":false,"bot":false,"dealt_in":true,"channel":"sms","notice":""},{"name":"Cy","score":1,"waiting":false,"away":false,"bot":false,"dealt_in":true,"channel":"sms","notice":""}],"host":"Ana","winners":[],"guest_cards":1,"cue":"Ben: text a card''s number","stage":{"kind":"ask","started_at":1800000000.0,"ends_at":null}}',0.0);
INSERT INTO "screen" VALUES('QTRH',55,'{"version":55,"step":"pick","beat":38,"turn":4,"day_count":3,"passing":"left","dealer":"Eli","legend":[{"number":1,"kind":"green","name":"Green","help":"Run: 1 point"},{"number":2,"kind":"blue","name":"Blue","help":"Run: 2 points"},{"number":3,"kind":"black","name":"Black","help":"Run: 3 points"},{"number":4,"kind":"double_black","name":"Double Black","help":"Run: 7 for two in a row"},{"number":5,"kind":"pow","name":"Pow","help":"Triples your next Run"},{"number":6,"kind":"yard_sale","name":"Yard Sale","help":"Steal a last Run"},{"number":7,"kind":"season_pass","name":"Season Pass","help":"Draw 3, play 1"},{"number":8,"kind":"trail_map","name":"Trail Map","help":"Reorder your row"},{"number":9,"kind":"lift_beer","name":"Lift Beer","help":"Streak: 1, 3, 6, 10, 15, then 0"},{"number":10,"kind":"shotski","name":"Shotski","help":"+3 with a partner, else -3"},{"number":11,"kind":"big_air","name":"Big Air","help":"Daily: most +5, fewest -5"},{"number":12,"kind":"apres","name":"Après","help":"At the end: most +7, fewest -7"},{"number":13,"kind":"off_piste","name":"Avalanche","help":"Scores -3 points"}],"rows":{"Dee":["Green","Green","Blue"],"Eli":["Blue","Green","Blue"],"Flo":["Green","Blue","Green"]},"points":{"Dee":[1,1,2],"Eli":[2,1,2],"Flo":[1,2,1]},"marks":{"Dee":["","",""],"Eli":["","",""],"Flo":["","",""]},"events":[],"today":{"Dee":4,"Eli":5,"Flo":4},"kept":{"Dee":1,"Eli":1,"Flo":1},"adjustments":{},"days":[{"rows":{"Dee":["Trail Map","Double Black","Double Black","Blue","Blue","Green","Yard Sale","Lift Beer","Lift Beer","Shotski","Big Air","Après"],"Eli":["Green","Black","Double Black","Green","Yard Sale","Lift Beer","Pow","Lift Beer","Shotski","Big Air","Big Air","Après"],"Flo":["Green","Green","Double Black","Pow","Blue","Pow","Lift Beer","Green","Lift Beer","Shotski","Big Air","Après"]},"scores":{"Dee":18,"Eli":16,"Flo":10},"tally":{"Dee":{"runs":12,"streaks":3,"partners":3},"Eli":{"runs":5,"streaks":3,"partners":3,"big_air":5},"Flo":{"runs":5,"boost":6,"streaks":2,"partners":-3}},"partners":[["Eli","Dee"]]}],"tally_labels":{"runs":"Runs","boost":"Pow","streaks":"Lift Beer","partners":"Shotski","big_air":"Big Air","off_piste":"Off-Piste"},"code":"QTRH","dial_code":"940775","game":"apres","title":"Après","rules":["Après: all pick a card, then pass the rest, to build a row of 12. Most points after 3 days wins. For any card, text its name like RULES Pow.","Off-Piste card Avalanche. Scores -3 points."],"phase":"playing","games":1,"paused":false,"pause_reason":null,"locked":false,"round":2,"seats":[{"name":"Dee","score":22,"waiting":false,"away":false,"bot":false,"dealt_in":true,"channel":"sms","notice":""},{"name":"Eli","score":21,"waiting":false,"away":false,"bot":false,"dealt_in":true,"channel":"sms","notice":""},{"name":"Flo","score":14,"waiting":true,"away":false,"bot":false,"dealt_in":true,"channel":"sms","notice":""}],"host":"Dee","winners":[],"guest_cards":0,"cue":"Flo: text a card''s number","stage":{"kind":"ask","started_at":1800000000.0,"ends_at":null}}',0.0);
INSERT INTO "screen" VALUES('QBWR',6,'{"version":6,"judge":null,"target":null,"prompt":[],"ballot":[],"last_winner":null,"code":"QBWR","dial_code":"542621","game":"apples","title":"Apples to Apples","rules":["Play the red card that best fits the green one. The judge picks the winner."],"phase":"lobby","games":0,"paused":false,"pause_reason":null,"locked":false,"round":0,"seats":[{"name":"Wendy","score":0,"waiting":false,"away":false,"bot":false,"dealt_in":false,"channel":"web","notice":""},{"name":"Rose","score":0,"waiting":false,"away":true,"bot":false,"dealt_in":false,"channel":"call","notice":""},{"name":"Gus","score":0,"waiting":false,"away":false,"bot":false,"dealt_in":false,"channel":"sms","notice":""}],"host":"Wendy","winners":[],"guest_cards":0,"cue":"Waiting for 1 more player. Wendy: text BOT to add a bot","stage":null}',0.0);
CREATE TABLE spend (
	scope VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	shard INTEGER NOT NULL, 
	units BIGINT NOT NULL, 
	cost BIGINT NOT NULL, 
	PRIMARY KEY (scope, kind, shard)
);
INSERT INTO "spend" VALUES('2027-01-15','in',0,1,8300);
INSERT INTO "spend" VALUES('CDTM','in',0,12,99600);
INSERT INTO "spend" VALUES('2027-01-15','in',6,13,107900);
INSERT INTO "spend" VALUES('CDTM','out',0,22,281600);
INSERT INTO "spend" VALUES('2027-01-15','out',6,22,281600);
INSERT INTO "spend" VALUES('QTRH','in',0,54,448200);
INSERT INTO "spend" VALUES('2027-01-15','in',3,54,448200);
INSERT INTO "spend" VALUES('QTRH','out',0,54,691200);
INSERT INTO "spend" VALUES('2027-01-15','out',3,54,691200);
INSERT INTO "spend" VALUES('QBWR','minute',0,1,8500);
INSERT INTO "spend" VALUES('2027-01-15','minute',6,1,8500);
INSERT INTO "spend" VALUES('QBWR','speech',0,1,20000);
INSERT INTO "spend" VALUES('2027-01-15','speech',6,1,20000);
INSERT INTO "spend" VALUES('QBWR','in',0,1,8300);
CREATE TABLE strike (
	"key" VARCHAR NOT NULL, 
	count INTEGER NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "strike" VALUES('chatter +15555550102',2,1800000060.0);
INSERT INTO "strike" VALUES('paid-chatter +15555550102',2,1800003600.0);
INSERT INTO "strike" VALUES('chatter +15555550103',2,1800000060.0);
INSERT INTO "strike" VALUES('paid-chatter +15555550103',2,1800003600.0);
INSERT INTO "strike" VALUES('chatter +15555550104',1,1800000060.0);
INSERT INTO "strike" VALUES('paid-chatter +15555550104',1,1800003600.0);
INSERT INTO "strike" VALUES('found-code de6bd6193d6b2ac440c80882 CDTM',1,1800086400.0);
INSERT INTO "strike" VALUES('chatter +15555550105',2,1800000060.0);
INSERT INTO "strike" VALUES('paid-chatter +15555550105',2,1800003600.0);
INSERT INTO "strike" VALUES('chatter +15555550106',1,1800000060.0);
INSERT INTO "strike" VALUES('paid-chatter +15555550106',1,1800003600.0);
INSERT INTO "strike" VALUES('chatter +15555550107',1,1800000060.0);
INSERT INTO "strike" VALUES('paid-chatter +15555550107',1,1800003600.0);
INSERT INTO "strike" VALUES('found-code de6bd6193d6b2ac440c80882 QTRH',1,1800086400.0);
INSERT INTO "strike" VALUES('found-code de6bd6193d6b2ac440c80882 QBWR',1,1800086400.0);
INSERT INTO "strike" VALUES('known-phone web:fdf8b293459c99c3b8999c3d2713a93c',1,1800086400.0);
INSERT INTO "strike" VALUES('phones de6bd6193d6b2ac440c80882',1,1800003600.0);
INSERT INTO "strike" VALUES('messages web:fdf8b293459c99c3b8999c3d2713a93c',1,1800000300.0);
INSERT INTO "strike" VALUES('chatter web:fdf8b293459c99c3b8999c3d2713a93c',1,1800000060.0);
INSERT INTO "strike" VALUES('calls +15555550108',1,1800000600.0);
INSERT INTO "strike" VALUES('chatter +15555550109',1,1.80000007185714268687e+09);
INSERT INTO "strike" VALUES('paid-chatter +15555550109',1,1.80000361185714268675e+09);
CREATE INDEX ix_call_phone ON call (phone);
CREATE INDEX ix_call_room ON call (room);
CREATE INDEX ix_message_address ON message (address, id);
CREATE INDEX ix_message_room ON message (room);
CREATE INDEX ix_outbox_open ON outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_outbox_room ON outbox (room, queued_at);
CREATE INDEX ix_receipt_at ON receipt (at);
CREATE INDEX ix_room_due_at ON room (due_at);
CREATE INDEX ix_room_sending ON room (code) WHERE sending_since IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',77);
INSERT INTO "sqlite_sequence" VALUES('message',2);
COMMIT;
